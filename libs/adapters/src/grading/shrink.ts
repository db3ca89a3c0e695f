// Looks for a smaller case that goes wrong in the same way, as property-based testing does.
import type { CaseRunner } from './case-runner.js';
import type { Charge, Charges } from './charges.js';
import type { Comparison, Mismatch, Slip } from './comparison.js';
import { locateFault } from './locate-fault.js';

const MAX_TRIES = 200;

/** Finds a small case that also has a fault, and the same kind of failure (such as a crash) or none. */
export const shrinkFault = (original: Mismatch, runner: CaseRunner): Promise<Mismatch> =>
  shrink(original, runner, ({ fault }) =>
    fault?.failure?.kind === original.failure?.kind ? fault : undefined,
  );

/** Finds a small case whose fault is charged to the same topic, so that it shows the same bug. */
export async function shrinkCharge(
  charge: Charge,
  charges: Charges,
  runner: CaseRunner,
): Promise<Charge> {
  let smallest = charge;
  await shrink(charge.failedCase.fault, runner, async ({ fault }) => {
    if (!fault || fault.failure?.kind !== charge.failedCase.fault.failure?.kind) return undefined;
    const failedCase = { ...charge.failedCase, fault: await locateFault(fault, runner) };
    const cause = charges.causeOf(failedCase);
    if (cause.topic !== charge.cause.topic) return undefined;
    smallest = { failedCase, cause };
    return failedCase.fault;
  });
  return smallest;
}

/** Finds a small case that has the same kind of slip. */
export const shrinkSlip = (original: Slip, runner: CaseRunner): Promise<Slip> =>
  shrink(original, runner, ({ slips }) => slips.find(({ kind }) => kind === original.kind));

/** Moves to the first smaller case in which `findSimilar` finds a mismatch, until there is none. */
async function shrink<T extends Mismatch>(
  original: T,
  runner: CaseRunner,
  findSimilar: (comparison: Comparison) => T | undefined | Promise<T | undefined>,
): Promise<T> {
  const timeOutsAtStart = runner.timeOuts;
  let tries = 0;

  async function shrinkOnce(current: T): Promise<T> {
    for (const smallerCase of current.testCase.smaller(current.expectedLineNumber)) {
      if (tries >= MAX_TRIES || runner.shouldStopTask(timeOutsAtStart)) break;
      tries++;
      const similar = await findSimilar(await runner.run(smallerCase));
      if (similar) return similar;
    }
    return current;
  }

  let smallest = original;
  for (;;) {
    const next = await shrinkOnce(smallest);
    if (next === smallest) return smallest;
    smallest = next;
  }
}
