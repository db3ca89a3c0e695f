// Some programs print every line right, and then print more or crash when their input ends. That
// one mistake spoils nearly every case, so it is treated as a slip and not charged to any topic.
import type { Topic } from '@arbitro/domain-uno/grading';
import type { CaseRunner } from './case-runner.js';
import { isAfterLastLine, toFinalNewlineSlip, type Mismatch, type Slip } from './comparison.js';
import { shortestFirst } from './shortest-first.js';

/** Tries the simplest cases. Returns the slip, or undefined if the program ends properly. */
export async function findBadEnding(
  exam: readonly Topic[],
  runner: CaseRunner,
): Promise<Slip | undefined> {
  // The first topic of an exam is its most basic one.
  for (const testCase of shortestFirst(exam[0]?.cases ?? [])) {
    const { fault } = await runner.runAsGiven(testCase);
    if (!fault || runner.gaveUp || fault.failure?.kind === 'time-out') return undefined;

    const withoutNewline = await runner.runWithoutFinalNewline(testCase);
    if (!withoutNewline.fault) return toFinalNewlineSlip(fault);
    if (isAfterLastLine(fault))
      return (await isAlsoPrintedMidway(fault, exam, runner))
        ? undefined
        : { ...fault, kind: 'end of input' };
    // This case has a wrong line, which hides how the program ends. The next case may show it.
  }
  return undefined;
}

/** An extra line that also appears when the input goes on has nothing to do with the input's end. */
async function isAlsoPrintedMidway(
  { testCase, got, outputLineNumber }: Mismatch,
  exam: readonly Topic[],
  runner: CaseRunner,
): Promise<boolean> {
  const longerCase = exam
    .flatMap(({ cases }) => cases)
    .find(({ input }) => input !== testCase.input && input.startsWith(testCase.input));
  if (got === null || !longerCase) return false;
  const { fault } = await runner.run(longerCase);
  if (!fault || isAfterLastLine(fault)) return false;
  return fault.got === got && fault.outputLineNumber === outputLineNumber;
}
