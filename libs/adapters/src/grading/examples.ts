// Chooses the failing inputs that a report shows, and shrinks them.
import type { CaseRunner } from './case-runner.js';
import type { Charges } from './charges.js';
import { isAfterLastLine, type Mismatch, type Slip } from './comparison.js';
import { locateFault } from './locate-fault.js';
import type { Example } from './results.js';
import type { TopicResult } from './run-topic.js';
import { shrinkCharge, shrinkFault, shrinkSlip } from './shrink.js';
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

/** Makes one example for each bug in a topic. Two bugs are told apart by the rules that they break. */
export async function examplesForFaults(
  { topic, isCounted, failedCases }: TopicResult,
  charges: Charges,
  runner: CaseRunner,
): Promise<Example[]> {
  // A topic that is not counted has no charges, so we work out what they would have been.
  const ownCharges = isCounted
    ? charges.to(topic.name)
    : failedCases
        .map((failedCase) => ({ failedCase, cause: charges.causeOf(failedCase) }))
        .filter(({ cause }) => cause.topic === topic.name);

  const examples: Example[] = [];
  const triedRules = new Set<string>();
  for (const charge of ownCharges) {
    if (triedRules.has(charge.cause.rule)) continue;
    triedRules.add(charge.cause.rule);
    const { failedCase, cause } = await shrinkCharge(charge, charges, runner);
    const example = toFaultExample(failedCase.fault, cause.rule);
    if (!examples.some(({ rule }) => isSameRule(rule, example.rule))) examples.push(example);
  }
  return examples;
}

/** A rule is still the same rule if a hint has been added to it. */
const isSameRule = (a: string, b: string): boolean => a.includes(b) || b.includes(a);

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
