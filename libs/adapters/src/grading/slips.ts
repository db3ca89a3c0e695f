// A slip is a mistake that leaves the answers right, such as `1 cards left`.
import type { Case } from '@arbitro/domain-uno/grading';
import { MAX_ANSWER_LENGTH, type OutputLine } from './output-line.js';

/** A kind of mistake that leaves the answers right. Later releases may add kinds. */
export type SlipKind =
  'prompt' | 'colour codes' | 'letter case' | 'spaces' | 'plural' | 'end of input';

/** What the report tells the author to do about each kind of slip. */
export const SLIP_ADVICE: Record<SlipKind, string> = {
  prompt: 'Print no prompt or greeting, or print it on standard error.',
  'colour codes': 'Print no colour codes, or only when the output is a terminal.',
  'letter case': 'Use the same capital and small letters as the expected line.',
  spaces: 'Put spaces exactly where the expected line has them, and add no empty lines.',
  plural:
    'Use the singular or the plural as the expected line does. In Uno, the counts are "2 cards left", "1 card left" and "0 card left".',
  'end of input':
    'The input may end before the game does. The program must then print nothing more, and end with status 0. Check for the end of the input each time you read a line.',
};

export const FINAL_NEWLINE_ADVICE =
  'The input ends with a newline, and the output is right without it. If you split the input on newlines, the last piece is an empty line. Skip it: it is not a move.';

/** Two texts that differ only by this kind of slip are equal after `normalise`. */
interface Normaliser {
  readonly kind: SlipKind;
  normalise(text: string): string;
}

/** An `s` or `(s)` at the end of a word. */
const PLURAL_ENDING = /(?<=\p{L}{2})(s|\(s\))(?!\p{L})/giu;

/** Spaces are removed last, because the plural can only be found while words are still apart. */
const NORMALISERS: readonly Normaliser[] = [
  { kind: 'plural', normalise: (text) => text.replace(PLURAL_ENDING, '') },
  { kind: 'letter case', normalise: (text) => text.toUpperCase() },
  { kind: 'spaces', normalise: (text) => text.replace(/\s/g, '') },
];

/** Lists the slips by which a line differs from the expected one. Returns undefined for a wrong answer. */
export function findSlips(
  line: OutputLine,
  expected: string,
  testCase: Case,
): SlipKind[] | undefined {
  if (line.text === expected) return [];
  if (line.answer.length > MAX_ANSWER_LENGTH) return undefined;
  const inAnswer = slipsInAnswer(line, expected, testCase);
  return inAnswer && [...slipsAroundAnswer(line), ...inAnswer];
}

/** Lists the slips of a line that should not have been printed, such as a greeting or an empty line. */
export function slipsOfFiller({ prompt, answer, hasColourCodes }: OutputLine): SlipKind[] {
  const kinds = slipsAroundAnswer({ prompt: prompt + answer, hasColourCodes });
  return kinds.length > 0 ? kinds : ['spaces'];
}

function slipsAroundAnswer(line: Pick<OutputLine, 'prompt' | 'hasColourCodes'>): SlipKind[] {
  const kinds: SlipKind[] = [];
  if (line.prompt) kinds.push('prompt');
  if (line.hasColourCodes) kinds.push('colour codes');
  return kinds;
}

function slipsInAnswer(line: OutputLine, expected: string, testCase: Case): SlipKind[] | undefined {
  // Spaces at the start of an answer cannot be told apart from spaces at the end of a prompt.
  const expectedAnswer = line.prompt ? expected.trimStart() : expected;

  function isRightAfter(normalisers: readonly Normaliser[]): boolean {
    const normaliseAll = (text: string): string =>
      normalisers.reduce((result, { normalise }) => normalise(result), text);
    const answer = normaliseAll(line.answer);
    return answer === normaliseAll(expectedAnswer) || testCase.accepts?.(expected, answer) === true;
  }

  if (isRightAfter([])) return [];
  if (!isRightAfter(NORMALISERS)) return undefined;
  // Leave out each normaliser in turn. Those that cannot be left out name the slips.
  let needed = NORMALISERS;
  for (const normaliser of NORMALISERS) {
    const others = needed.filter((other) => other !== normaliser);
    if (isRightAfter(others)) needed = others;
  }
  return needed.map(({ kind }) => kind);
}
