// The result of comparing a program's output with the expected output.
import type { Case, Run } from '@arbitro/domain-uno/grading';
import type { SlipKind } from './slips.js';

/** A place where the output differs from the expected output. */
export interface Mismatch {
  readonly testCase: Case;
  /** The line's number in the program's output, from 1. */
  readonly outputLineNumber: number;
  /** The line's number in the expected output, from 1. It is lower if there were fillers before it. */
  readonly expectedLineNumber: number;
  /** The expected line, or null if the output should have ended. */
  readonly expected: string | null;
  /** The program's line, or null if its output has ended. */
  readonly got: string | null;
  /** `got` without its prompt and its colour codes. */
  readonly answer: string | null;
  readonly failure?: Run['failure'];
}

/** A mismatch that is not a wrong answer. */
export interface Slip extends Mismatch {
  readonly kind: SlipKind;
  /** True if the output is right when the input has no final newline. */
  readonly isCausedByFinalNewline?: boolean;
}

/** Everything that is wrong with the output for one case. */
export interface Comparison {
  /** The first wrong answer. If there is none but the run failed, this is the end of the output. */
  readonly fault?: Mismatch;
  /** The first slip of each kind that comes before the fault. */
  readonly slips: readonly Slip[];
}

export const hasPassed = ({ fault, slips }: Comparison): boolean => !fault && slips.length === 0;

/** Whether every expected line was right, and the program then printed more or failed. */
export const isAfterLastLine = ({ expected }: Mismatch): boolean => expected === null;

/** Whether the input goes on after the move that gets the last right line. */
export const hasUnansweredMoves = ({ testCase, expectedLineNumber }: Mismatch): boolean =>
  testCase.cutAfter !== undefined &&
  testCase.cutAfter(expectedLineNumber - 1).input !== testCase.input;

export const toFinalNewlineSlip = (fault: Mismatch): Slip => ({
  ...fault,
  kind: 'end of input',
  isCausedByFinalNewline: true,
});

/**
 * Whether the run failed and its output stops too early. The program may have lost output that
 * was still in its buffer, so the real cause can be at any later line.
 */
export function isCutShort({ failure, got, expected }: Mismatch): boolean {
  if (failure === undefined || expected === null) return false;
  return got === null || expected.startsWith(got);
}
