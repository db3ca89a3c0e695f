// The grader. It knows neither game: each domain supplies an exam, which is a list of topics with
// their cases. The two domains declare matching types, so Uno's types serve for both here.
import type { ProgramUnderTest, Topic } from '@arbitro/domain-uno/grading';
import { CaseRunner } from './case-runner.js';
import { Charges } from './charges.js';
import { exampleForTopic, examplesForFaults, examplesForSlips } from './examples.js';
import { findBadEnding } from './find-bad-ending.js';
import { markOf } from './mark.js';
import type { MarkedGrade, MarkedTopic } from './results.js';
import { runTopic, type GradeOptions, type TopicResult } from './run-topic.js';

/**
 * Runs a program on an exam from `unoExam` or `capoccioneExam`, and gives it a mark. For each topic
 * that fails, the result has the smallest failing input that was found.
 */
export async function gradeProgram(
  exam: readonly Topic[],
  program: ProgramUnderTest,
  options: GradeOptions = {},
): Promise<MarkedGrade> {
  const runner = new CaseRunner(program);
  runner.badEnding = await findBadEnding(exam, runner);
  const results: TopicResult[] = [];
  for (const topic of exam) results.push(await runTopic(topic, runner, options));
  // This is read before shrinking, because giving up after that point does not affect the mark.
  const { gaveUp } = runner;

  const countedResults = results.filter(({ isCounted }) => isCounted);
  const charges = new Charges(countedResults.flatMap(({ failedCases }) => failedCases));
  const seenRight = new Set(countedResults.flatMap(({ topicsSeenRight }) => [...topicsSeenRight]));

  const topics: MarkedTopic[] = [];
  for (const result of results) {
    const example = await exampleForTopic(result, charges, runner);
    const faults = await examplesForFaults(result, charges, runner);
    topics.push({
      ...markTopic(result, charges, seenRight),
      ...(example && { example }),
      ...(faults.length > 0 && { faults }),
    });
  }
  const countedSlips = countedResults.flatMap((result) => result.slips);
  const slips = await examplesForSlips(countedSlips, runner);

  const countedTopics = topics.filter(({ counted }) => counted);
  const passed = countedTopics.reduce((sum, topic) => sum + topic.passed, 0);
  const failed = countedTopics.reduce((sum, topic) => sum + topic.failed, 0);
  const mark = markOf({ failed, slips, topics });
  return { mark, passed, failed, ...(gaveUp && { gaveUp }), slips, topics };
}

function markTopic(
  { topic, isCounted, passed, failedCases }: TopicResult,
  charges: Charges,
  seenRight: ReadonlySet<string>,
): MarkedTopic {
  const { name, cases, isMixed } = topic;
  const charged = charges.to(name).length;
  const counts = { name, counted: isCounted, passed, failed: cases.length - passed, charged };
  const isPartOfMark = isCounted && !isMixed;
  if (!isPartOfMark) return counts;
  if (charged > 0) return { ...counts, earned: false };
  if (seenRight.has(name)) return { ...counts, earned: true };
  const blockedBy = failedCases[0] && charges.causeOf(failedCases[0]).topic;
  return { ...counts, earned: false, ...(blockedBy && { blockedBy }) };
}
