import type { Case, Topic } from '@arbitro/domain-uno/grading';
import type { CaseRunner } from './case-runner.js';
import type { FailedCase } from './charges.js';
import { hasPassed, type Mismatch, type Slip } from './comparison.js';
import { locateFault } from './locate-fault.js';
import { splitLines } from './output-line.js';
import { shortestFirst } from './shortest-first.js';

/** How to grade. */
export interface GradeOptions {
  /** Also counts the topics that the statement leaves open. */
  readonly strict?: boolean;
  /** Is called after each case of the exam, even one that was not run. Use it to show progress. */
  onCase?(): void | Promise<void>;
}

/** What happened when the cases of one topic were run. */
export interface TopicResult {
  readonly topic: Topic;
  /** Whether the topic counts towards the totals and the mark. */
  readonly isCounted: boolean;
  passed: number;
  /** The cases with a fault. A case that has only slips, or was not run, is not among them. */
  readonly failedCases: FailedCase[];
  readonly slips: Slip[];
  /** The names of all topics, this one or others, that the program got right in these cases. */
  readonly topicsSeenRight: Set<string>;
}

/** Runs a topic's cases, the shortest first. After too many time-outs, the rest fail without a run. */
export async function runTopic(
  topic: Topic,
  runner: CaseRunner,
  options: GradeOptions,
): Promise<TopicResult> {
  const result: TopicResult = {
    topic,
    isCounted: topic.isSettled || options.strict === true,
    passed: 0,
    failedCases: [],
    slips: [],
    topicsSeenRight: new Set(),
  };
  const timeOutsAtStart = runner.timeOuts;
  for (const testCase of shortestFirst(topic.cases)) {
    if (!runner.shouldStopTask(timeOutsAtStart)) await runAndRecord(testCase, runner, result);
    await options.onCase?.();
  }
  return result;
}

async function runAndRecord(
  testCase: Case,
  runner: CaseRunner,
  result: TopicResult,
): Promise<void> {
  const comparison = await runner.run(testCase);
  if (comparison.fault?.failure?.kind === 'cannot-start') return;

  const fault = comparison.fault && (await locateFault(comparison.fault, runner));
  if (hasPassed(comparison)) result.passed++;
  if (fault) result.failedCases.push({ fault, listedUnder: result.topic.name });
  result.slips.push(...comparison.slips);
  for (const name of topicsSeenRightIn(testCase, fault, result.topic))
    result.topicsSeenRight.add(name);
}

function topicsSeenRightIn(
  testCase: Case,
  fault: Mismatch | undefined,
  topic: Topic,
): readonly string[] {
  // The cases of a team's own exam may not know which topics their lines test.
  if (!testCase.topicsBefore) return fault ? [] : [topic.name];
  const lineAfterTheEnd = splitLines(testCase.expected).length + 1;
  return testCase.topicsBefore(fault ? fault.expectedLineNumber : lineAfterTheEnd);
}
