// Chooses the failing inputs that a report shows, and shrinks them.
import type { CaseRunner } from './case-runner.js';
import type { Charges } from './charges.js';
import { isAfterLastLine, type Mismatch, type Slip } from './comparison.js';
import { locateFault } from './locate-fault.js';
import type { Example } from './results.js';
import type { TopicResult } from './run-topic.js';
import { shrinkFault, shrinkSlip } from './shrink.js';
import { FINAL_NEWLINE_ADVICE, SLIP_ADVICE } from './slips.js';

const EXIT_STATUS_RULE =
  'After its last line, the program must end with status 0, even if the input ends before the game does.';

/**
 * Makes the example for a topic, or returns undefined if nothing went wrong in it. The first choice
 * is a fault that is charged to this topic, the second is any other fault, and the last is a slip.
 */
export async function exampleForTopic(
  { topic, isCounted, failedCases, slips }: TopicResult,
  charges: Charges,
  runner: CaseRunner,
): Promise<Example | undefined> {
  const chargedHere = failedCases.find((failed) => charges.causeOf(failed).topic === topic.name);
  const chosen = chargedHere ?? failedCases[0];
  if (!chosen) return slips[0] && exampleForSlip(slips[0], runner);

  const smallest = await shrinkFault(chosen.fault, runner);
  const cause = charges.causeOf({ ...chosen, fault: await locateFault(smallest, runner) });
  const example = toFaultExample(smallest, cause.rule);
  return isCounted ? { ...example, chargedTo: cause.topic } : example;
}

/** Makes one example for each kind of slip in the list. */
export async function examplesForSlips(
  slips: readonly Slip[],
  runner: CaseRunner,
): Promise<Example[]> {
  const examples: Example[] = [];
  for (const slip of slips) {
    const isNewKind = !examples.some((example) => example.slip === slip.kind);
    if (isNewKind) examples.push(await exampleForSlip(slip, runner));
  }
  return examples;
}

async function exampleForSlip(slip: Slip, runner: CaseRunner): Promise<Example> {
  const smallest = await shrinkSlip(slip, runner);
  const advice = slip.isCausedByFinalNewline ? FINAL_NEWLINE_ADVICE : SLIP_ADVICE[slip.kind];
  return { ...toExample(smallest, advice), slip: slip.kind };
}

function toFaultExample(fault: Mismatch, rule: string): Example {
  const failedAfterRightOutput = isAfterLastLine(fault) && fault.got === null;
  return toExample(fault, failedAfterRightOutput ? EXIT_STATUS_RULE : rule);
}

function toExample(mismatch: Mismatch, rule: string): Example {
  const { testCase, outputLineNumber, expected, got, failure } = mismatch;
  return {
    input: testCase.input,
    args: testCase.args,
    line: outputLineNumber,
    expected,
    got,
    rule,
    ...(failure && { failure }),
    expectedOutput: testCase.expected,
  };
}
