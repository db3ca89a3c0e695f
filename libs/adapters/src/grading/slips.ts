// Wording that is wrong in a line whose answer is right.
import type { Case } from '@arbitro/domain-uno/grading';
import { stripVTControlCharacters } from 'node:util';

/** Each kind of slip, with its cure. */
export const CURES = {
  prompt: 'Print no prompt or greeting, or print it on standard error.',
  'colour codes': 'Print no colour codes, or only when the output is a terminal.',
  'letter case': 'Use the capital and small letters of the statement.',
  spaces: 'Put spaces exactly where the statement has them, and add no empty lines.',
  plural: 'Use the singular and the plural where the statement does.',
};

/** A kind of slip. The list may grow. */
export type SlipKind = keyof typeof CURES;

/** No answer is this long, and so no output can make the search for slips slow. */
const LONGEST = 1000;

/** What each kind of slip within an answer leaves alone. */
const FOLDS: readonly (readonly [SlipKind, (text: string) => string])[] = [
  ['plural', (text) => text.replace(/(?<=\p{L}{2})(s|\(s\))(?!\p{L})/giu, '')],
  ['letter case', (text) => text.toUpperCase()],
  ['spaces', (text) => text.replace(/\s/g, '')],
];

/** A line of output, taken apart. */
export interface Said {
  /** Its place in the output, from 1. */
  readonly line: number;
  readonly whole: string;
  readonly hasColour: boolean;
  readonly prompt: string;
  readonly answer: string;
}

/** A prompt ends in a sign that asks, and holds no part of an answer. */
function promptIn(text: string, { isAnswer }: Case): string {
  const signs = [...text.matchAll(/[?:>=$»›❯\]…]|(?<=\.\.)\./g)];
  const starts = signs.map(({ index }) => text.slice(0, index + 1));
  return starts.findLast((start) => /[^\d\s:=]/.test(start) && isAnswer?.(start) === false) ?? '';
}

export function saidIn(whole: string, line: number, tried: Case): Said {
  if (whole.length > LONGEST) return { line, whole, hasColour: false, prompt: '', answer: whole };
  const plain = stripVTControlCharacters(whole);
  const prompt = promptIn(plain, tried);
  const answer = prompt ? plain.slice(prompt.length).trim() : plain.trimEnd();
  return { line, whole, hasColour: plain !== whole, prompt, answer };
}

/** The slips that stand between a line and the expected one; undefined if it is a wrong answer. */
export function slipsIn(said: Said, expected: string, tried: Case): SlipKind[] | undefined {
  if (said.whole === expected) return [];
  // The spaces after a prompt cannot be told from those that begin the answer.
  const due = said.prompt ? expected.trimStart() : expected;
  function isRightBut(folds: typeof FOLDS): boolean {
    const fold = (text: string): string => folds.reduce((so, [, each]) => each(so), text);
    return fold(said.answer) === fold(due) || tried.accepts?.(expected, fold(said.answer)) === true;
  }
  if (said.answer.length > LONGEST || !(isRightBut([]) || isRightBut(FOLDS))) return undefined;
  let needed = isRightBut([]) ? [] : FOLDS;
  for (const fold of FOLDS) {
    const others = needed.filter((other) => other !== fold);
    if (isRightBut(others)) needed = others;
  }
  return [...slipsAround(said), ...needed.map(([kind]) => kind)];
}

/** The slips of a line, whatever its answer. */
export const slipsAround = ({ prompt, hasColour }: Said): SlipKind[] => [
  ...(prompt ? (['prompt'] as const) : []),
  ...(hasColour ? (['colour codes'] as const) : []),
];
