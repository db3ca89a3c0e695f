// Splits a program's output into lines, and each line into a prompt and an answer.
import type { Case } from '@arbitro/domain-uno/grading';
import { stripVTControlCharacters } from 'node:util';

/** No right answer is this long. Longer lines are not analysed, so that they cannot slow the grader. */
export const MAX_ANSWER_LENGTH = 1000;

export const LINE_END = /\r*\n|\r/;

/** The characters with which a prompt can end. The last dot of `...` is one of them. */
const PROMPT_END = /[?:>=$»›❯\]…]|(?<=\.\.)\./g;

/** One line of a program's output. */
export interface OutputLine {
  /** The line's number in the output, from 1. */
  readonly number: number;
  /** The whole line, with its prompt and its colour codes. */
  readonly text: string;
  readonly hasColourCodes: boolean;
  /** The prompt at the start of the line, such as `Tentativo?`. It is empty if there is none. */
  readonly prompt: string;
  /** The rest of the line, without colour codes. */
  readonly answer: string;
}

/** Splits a text into at most `limit` lines. Trailing spaces and final newlines are dropped. */
export function splitLines(text: string, limit?: number): string[] {
  if (text.trim() === '') return [];
  return text
    .trimEnd()
    .split(LINE_END, limit)
    .map((line) => line.trimEnd());
}

export function parseOutputLine(text: string, number: number, testCase: Case): OutputLine {
  if (text.length > MAX_ANSWER_LENGTH)
    return { number, text, hasColourCodes: false, prompt: '', answer: text };
  const plainText = stripVTControlCharacters(text);
  const prompt = findPrompt(plainText, testCase);
  const answer = prompt ? plainText.slice(prompt.length).trim() : plainText.trimEnd();
  return { number, text, hasColourCodes: plainText !== text, prompt, answer };
}

/** Finds the longest start of the line that ends like a prompt and contains no part of an answer. */
function findPrompt(text: string, { isAnswer }: Case): string {
  const candidates = [...text.matchAll(PROMPT_END)].map(({ index }) => text.slice(0, index + 1));
  // A start such as `2:` is no prompt, because a number can be an answer.
  const isMoreThanANumber = (start: string): boolean => /[^\d\s:=]/.test(start);
  const prompt = candidates.findLast(
    (start) => isMoreThanANumber(start) && isAnswer?.(start) === false,
  );
  return prompt ?? '';
}
