// Compares an output with the expected one, and reads on past its slips.
import type { Case, Run } from '@arbitro/domain-uno/grading';
import { asidesIn, Chatter, patiently, type IsAside } from './asides.js';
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

const LINE_END = /\r*\n|\r/;

export const linesOf = (text: string, most?: number): string[] =>
  text.trim() === ''
    ? []
    : text
        .trimEnd()
        .split(LINE_END, most)
        .map((line) => line.trimEnd());

/** A copy, since a slice keeps alive the whole output that it was cut from. */
const shown = (text: string | undefined): string | null =>
  structuredClone(text?.slice(0, SHOWN_LENGTH) ?? null);

const mostLines = (wanted: readonly string[]): number => (wanted.length + 2) * (ASIDES_A_LINE + 1);

/** Final newlines do not count, unless they are the empty replies that were due. */
function outputLines(output: string, wanted: readonly string[]): string[] {
  const lines = linesOf(output, mostLines(wanted));
  const ended = output.split(LINE_END, wanted.length + 1).length - 1;
  while (lines.length < ended && wanted[lines.length] === '') lines.push('');
  return lines;
}

/** `chatter` learns from each output of a program, for the next. */
export function read(tried: Case, { output, failure }: Run, chatter = new Chatter()): Reading {
  const wanted = linesOf(tried.expected);
  const lines = outputLines(output, wanted).map((text, i) => saidIn(text, i + 1, tried));
  const isAside = asidesIn(lines, tried, chatter);
  const plain = compare(tried, lines, failure, isAside, chatter);
  const { fault } = plain;
  // New chatter can be told from a wrong answer only by lines to spare, and never from an echo.
  const hasSpare = lines.filter((said) => !isAside(said, '')).length > wanted.length;
  if (!fault || !hasSpare || !tried.isAnswer?.('')) return plain;
  const patient = compare(tried, lines, failure, patiently(isAside, tried), chatter);
  const gain = (patient.fault?.due ?? Infinity) - fault.due;
  return gain > 0 || (gain === 0 && fault.got === fault.answer) ? patient : plain;
}

function compare(
  tried: Case,
  lines: readonly Said[],
  failure: Run['failure'],
  isAside: IsAside,
  chatter: Chatter,
): Reading {
  const wanted = linesOf(tried.expected);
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
      chatter.add(aside);
      const kinds = slipsAround({ ...aside, prompt: aside.prompt + aside.answer });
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
    if (isAside(said, expected)) {
      asides.push(said);
      continue;
    }
    const kinds = expected !== undefined && slipsIn(said, expected, tried);
    if (!kinds) return faultAt(said);
    noteAsides();
    note(said, kinds);
    due++;
  }
  if (due <= wanted.length || lines.length === mostLines(wanted))
    return faultAt(asides.findLast((said) => said.answer && !chatter.has(said)) ?? asides[0]);
  if (failure) return faultAt(undefined);
  noteAsides();
  return { slips: [...slips.values()] };
}
