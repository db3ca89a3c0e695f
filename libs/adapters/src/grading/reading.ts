// Compares an output with the expected one, and reads on past its slips.
import type { Case, Run } from '@arbitro/domain-uno/grading';
import { saidIn, slipsAround, slipsIn, type Said, type SlipKind } from './slips.js';

const SHOWN_LENGTH = 200;

/** How many lines that answer nothing are read past, for each one that is expected. */
const ASIDES_A_LINE = 4;

/** A line of the output that is not the expected one. */
export interface Miss {
  readonly case: Case;
  /** Its place in the output, and in the expected output, from 1. Prompts can set them apart. */
  readonly line: number;
  readonly due: number;
  /** Null for the end of the output. */
  readonly expected: string | null;
  readonly got: string | null;
  /** What is left of `got` without its prompt and its colours. */
  readonly answer: string | null;
  readonly failure?: Run['failure'];
  readonly slip?: SlipKind;
}

/** All that is wrong with an output. A case passes with no fault and no slip. */
export interface Reading {
  /** The first wrong line that is no slip, or the end of a run that failed. */
  readonly fault?: Miss;
  /** The first slip of each kind, above the fault. */
  readonly slips: readonly Miss[];
}

export const passes = ({ fault, slips }: Reading): boolean => !fault && slips.length === 0;

export const linesOf = (text: string, most?: number): string[] =>
  text.trim() === ''
    ? []
    : text
        .trimEnd()
        .split(/\r*\n|\r/, most)
        .map((line) => line.trimEnd());

/** A copy, since a slice keeps alive the whole output that it was cut from. */
const shown = (text: string | undefined): string | null =>
  structuredClone(text?.slice(0, SHOWN_LENGTH) ?? null);

/** Tells the lines that answer nothing from the empty answers: a prompt alone, or a spacer. */
function asidesIn(lines: readonly Said[], tried: Case): (said: Said) => boolean {
  if (tried.isAnswer?.('') === false) return ({ answer }) => answer === '';
  const bare = ({ prompt }: Said): string => prompt.replace(/[\d\s]/g, '');
  const inline = [...new Set(lines.filter(({ prompt, answer }) => prompt && answer).map(bare))];
  const precedesAnswers = (said: Said | undefined): boolean =>
    !!said?.prompt && inline.some((each) => each.endsWith(bare(said)) || bare(said).endsWith(each));
  return (said) =>
    said.answer === '' &&
    (said.prompt ? !precedesAnswers(said) : precedesAnswers(lines[said.line]));
}

export function read(tried: Case, { output, failure }: Run): Reading {
  const wanted = linesOf(tried.expected);
  const most = (wanted.length + 2) * (ASIDES_A_LINE + 1);
  const lines = linesOf(output, most).map((text, i) => saidIn(text, i + 1, tried));
  const isAside = asidesIn(lines, tried);
  const slips = new Map<SlipKind, Miss>();
  let due = 1;
  const missAt = (said: Said | undefined): Miss => ({
    case: tried,
    line: said?.line ?? lines.length + 1,
    due,
    expected: wanted[due - 1] ?? null,
    got: shown(said?.whole),
    answer: shown(said?.answer),
  });
  function note(said: Said, kinds: readonly SlipKind[]): void {
    for (const slip of kinds) if (!slips.has(slip)) slips.set(slip, { ...missAt(said), slip });
  }
  // An aside is a slip only once a right line follows it: it may stand for a wrong answer.
  const asides: Said[] = [];
  function noteAsides(): void {
    for (const aside of asides.splice(0)) {
      const kinds = slipsAround(aside);
      note(aside, kinds.length > 0 ? kinds : ['spaces']);
    }
  }
  function faultAt(said: Said | undefined): Reading {
    const failed = failure && {
      failure: { ...failure, message: structuredClone(failure.message) },
    };
    return { fault: { ...missAt(said), ...failed }, slips: [...slips.values()] };
  }

  for (const said of lines) {
    const expected = wanted[due - 1];
    if (expected === undefined ? said.answer === '' : isAside(said)) {
      asides.push(said);
      continue;
    }
    const kinds = expected !== undefined && slipsIn(said, expected, tried);
    if (!kinds) return faultAt(said);
    noteAsides();
    note(said, kinds);
    due++;
  }
  if (due <= wanted.length || lines.length === most) return faultAt(asides[0]);
  if (failure) return faultAt(undefined);
  noteAsides();
  return { slips: [...slips.values()] };
}
