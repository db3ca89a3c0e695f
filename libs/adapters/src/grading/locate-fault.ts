import type { CaseRunner } from './case-runner.js';
import { isCutShort, type Mismatch } from './comparison.js';
import { splitLines } from './output-line.js';

/**
 * Finds the expected line at which a fault really arose. A program that crashes can lose the output
 * in its buffer, so the crash may have come later than the output suggests. A binary search finds
 * the shortest start of the case that still fails. Any other fault is returned as it is.
 */
export async function locateFault(fault: Mismatch, runner: CaseRunner): Promise<Mismatch> {
  const { testCase } = fault;
  if (fault.failure?.kind !== 'crash' || !isCutShort(fault) || !testCase.cutAfter) return fault;

  let lastGoodLine = fault.expectedLineNumber - 1;
  let firstBadLine = splitLines(testCase.expected).length + 1;
  // Most programs lose no output, so the search starts where the output ends.
  let line = fault.expectedLineNumber;
  while (lastGoodLine + 1 < firstBadLine && !runner.gaveUp) {
    const shorter = await runner.run(testCase.cutAfter(line));
    // A fault without a failure is an earlier wrong answer, which the crash was hiding.
    if (shorter.fault && !shorter.fault.failure) return shorter.fault;
    if (shorter.fault) firstBadLine = line;
    else lastGoodLine = line;
    line = Math.floor((lastGoodLine + firstBadLine) / 2);
  }
  return { ...fault, expectedLineNumber: firstBadLine, answer: null };
}
