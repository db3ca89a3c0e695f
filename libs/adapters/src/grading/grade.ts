// The one runner of both domains' exams, which know the games. It knows none.
import type { ProgramUnderTest, Run, Topic } from '@arbitro/domain-uno/grading';
import { Trial, type Miss } from './trial.js';

const SHRINKING_TRIES = 200;

/** After this many, a topic's other cases fail unrun, and so does the shrinking of its example. */
const TIME_OUTS_A_TOPIC = 2;

/** The smallest input found that still fails. */
export interface Example {
  readonly input: string;
  readonly args: readonly string[];
  /** The first line of the output that differs, from 1. */
  readonly line: number;
  /** Null for the end of the output. */
  readonly expected: string | null;
  readonly got: string | null;
  /** A sentence on the rule at stake. */
  readonly rule: string;
  readonly failure?: Run['failure'];
  readonly expectedOutput: string;
}

/** How a program did on one topic. A case that was not run has failed. */
export interface TopicGrade {
  readonly name: string;
  readonly counted: boolean;
  readonly passed: number;
  readonly failed: number;
  readonly example?: Example;
}

/** How a program did. The totals are of the counted topics. */
export interface Grade {
  readonly passed: number;
  readonly failed: number;
  /** Why some cases were not run. */
  readonly gaveUp?: Run['failure'];
  readonly topics: readonly TopicGrade[];
}

/** How to grade. */
export interface GradeOptions {
  /** Counts the topics that the statement leaves open too. */
  readonly strict?: boolean;
  /** Hears of each case that is done with. */
  onCase?(): void | Promise<void>;
}

async function shrink(first: Miss, trial: Trial): Promise<Miss> {
  const enough = trial.timeOuts + TIME_OUTS_A_TOPIC;
  let [best, tries] = [first, 0];
  for (let last; last !== best;) {
    last = best;
    for (const smaller of last.case.smaller(last.line)) {
      if (trial.gaveUp || trial.timeOuts >= enough || ++tries > SHRINKING_TRIES) return best;
      const miss = await trial.check(smaller);
      if (!miss || miss.failure?.kind !== best.failure?.kind) continue;
      best = miss;
      break;
    }
  }
  return best;
}

function exampleOf({ case: shown, line, expected, got, failure }: Miss): Example {
  const { input, args } = shown;
  const rule = shown.ruleAt(line, got);
  return {
    input,
    args,
    line,
    expected,
    got,
    rule,
    ...(failure && { failure }),
    expectedOutput: shown.expected,
  };
}

async function sit(
  { cases }: Topic,
  trial: Trial,
  { onCase }: GradeOptions,
): Promise<{ passed: number; miss?: Miss }> {
  const enough = trial.timeOuts + TIME_OUTS_A_TOPIC;
  const result: { passed: number; miss?: Miss } = { passed: 0 };
  for (const each of cases.toSorted(
    (a, b) => a.input.split('\n').length - b.input.split('\n').length,
  )) {
    if (!trial.gaveUp && trial.timeOuts < enough) {
      const miss = await trial.check(each);
      if (!miss) result.passed++;
      else if (miss.failure?.kind !== 'cannot-start') result.miss ??= miss;
    }
    await onCase?.();
  }
  return result;
}

/** Runs a program on an exam, `unoExam` or `capoccioneExam`, and shrinks a failure of each topic. */
export async function gradeProgram(
  exam: readonly Topic[],
  program: ProgramUnderTest,
  options: GradeOptions = {},
): Promise<Grade> {
  const trial = new Trial(program);
  const results = [];
  for (const topic of exam) results.push({ topic, ...(await sit(topic, trial, options)) });
  const { gaveUp } = trial;

  const topics: TopicGrade[] = [];
  for (const { topic, passed, miss } of results) {
    const counted = topic.isSettled || options.strict === true;
    const example = miss && { example: exampleOf(await shrink(miss, trial)) };
    topics.push({
      name: topic.name,
      counted,
      passed,
      failed: topic.cases.length - passed,
      ...example,
    });
  }
  const total = (key: 'passed' | 'failed'): number =>
    topics.reduce((sum, topic) => sum + (topic.counted ? topic[key] : 0), 0);
  return { passed: total('passed'), failed: total('failed'), ...(gaveUp && { gaveUp }), topics };
}
