// The one runner of both domains' exams, which know the games. It knows none.
import type { Case, ProgramUnderTest, Topic } from '@arbitro/domain-uno/grading';
import { Charges, markOf, type Fault } from './mark.js';
import { linesOf, passes, type Miss } from './reading.js';
import type { Example, MarkedGrade, MarkedTopic } from './results.js';
import { isCutShort, locate, shrink } from './shrink.js';
import { CURES } from './slips.js';
import { TIME_OUTS_A_TOPIC, Trial } from './trial.js';

/** How to grade. */
export interface GradeOptions {
  /** Counts the topics that the statement leaves open too. */
  readonly strict?: boolean;
  /** Hears of each case that is done with. */
  onCase?(): void | Promise<void>;
}

/** What came of a topic's cases. */
interface Sitting {
  readonly topic: Topic;
  readonly counted: boolean;
  passed: number;
  readonly faults: Fault[];
  readonly slips: Miss[];
  /** The topics that its cases showed right. */
  readonly seen: Set<string>;
}

const sizeOf = ({ input }: Case): number => input.split('\n').length;

/** A fault at the line where it arose, which a crash can hide. */
const placed = async (miss: Miss, trial: Trial): Promise<Miss> =>
  miss.failure?.kind === 'crash' && isCutShort(miss) ? locate(miss, trial) : miss;

async function sit(topic: Topic, trial: Trial, options: GradeOptions): Promise<Sitting> {
  const enough = trial.timeOuts + TIME_OUTS_A_TOPIC;
  const counted = topic.isSettled || options.strict === true;
  const sitting: Sitting = { topic, counted, passed: 0, faults: [], slips: [], seen: new Set() };
  for (const each of topic.cases.toSorted((a, b) => sizeOf(a) - sizeOf(b))) {
    const reading = !trial.gaveUp && trial.timeOuts < enough && (await trial.check(each));
    if (reading && reading.fault?.failure?.kind !== 'cannot-start') {
      const miss = reading.fault && (await placed(reading.fault, trial));
      if (passes(reading)) sitting.passed++;
      if (miss) sitting.faults.push({ miss, topic });
      sitting.slips.push(...reading.slips);
      const upTo = miss?.due ?? linesOf(each.expected).length + 1;
      for (const name of each.topicsBefore?.(upTo) ?? (miss ? [] : [topic.name]))
        sitting.seen.add(name);
    }
    await options.onCase?.();
  }
  return sitting;
}

const MUST_END =
  'The output is right, but the program must then end with status 0, even if the input ends before the game does.';

function exampleOf(miss: Miss, rule: string): Example {
  const { case: shown, line, expected, got, failure, slip } = miss;
  return {
    input: shown.input,
    args: shown.args,
    line,
    expected,
    got,
    rule: failure && expected === null && got === null ? MUST_END : rule,
    ...(failure && { failure }),
    expectedOutput: shown.expected,
    ...(slip && { slip }),
  };
}

const slipExample = async (slip: Miss, trial: Trial): Promise<Example> =>
  exampleOf(await shrink(slip, trial), CURES[slip.slip!]);

/** A fault of the topic's own comes before another's, and any fault before a slip. */
async function exampleIn(
  { topic, counted, faults, slips }: Sitting,
  charges: Charges,
  trial: Trial,
): Promise<Example | undefined> {
  const fault = faults.find((each) => charges.culpritOf(each).topic === topic.name) ?? faults[0];
  if (!fault) return slips[0] && slipExample(slips[0], trial);
  const miss = await shrink(fault.miss, trial);
  const culprit = charges.culpritOf({ miss: await placed(miss, trial), topic });
  return { ...exampleOf(miss, culprit.rule), ...(counted && { chargedTo: culprit.topic }) };
}

/** Runs a program on an exam, `unoExam` or `capoccioneExam`, marks it, and shrinks a failure of each topic. */
export async function gradeProgram(
  exam: readonly Topic[],
  program: ProgramUnderTest,
  options: GradeOptions = {},
): Promise<MarkedGrade> {
  const trial = new Trial(program);
  const sittings: Sitting[] = [];
  for (const topic of exam) sittings.push(await sit(topic, trial, options));
  const { gaveUp } = trial;
  const counting = sittings.filter(({ counted }) => counted);
  const charges = new Charges(counting.flatMap(({ faults }) => faults));

  const topics: MarkedTopic[] = [];
  for (const sitting of sittings) {
    const { topic, counted, passed } = sitting;
    const charged = charges.against(topic.name);
    const earned = charged === 0 && counting.some(({ seen }) => seen.has(topic.name));
    const example = await exampleIn(sitting, charges, trial);
    topics.push({
      name: topic.name,
      counted,
      passed,
      failed: topic.cases.length - passed,
      charged,
      ...(counted && !topic.isMixed && { earned }),
      ...(example && { example }),
    });
  }
  const slips: Example[] = [];
  for (const miss of counting.flatMap((sitting) => sitting.slips))
    if (!slips.some(({ slip }) => slip === miss.slip)) slips.push(await slipExample(miss, trial));

  const total = (key: 'passed' | 'failed'): number =>
    topics.reduce((sum, topic) => sum + (topic.counted ? topic[key] : 0), 0);
  const [passed, failed] = [total('passed'), total('failed')];
  const shares = topics.flatMap(({ earned }) => earned ?? []);
  const mark = markOf(shares, slips.length > 0, failed > 0);
  return { mark, passed, failed, ...(gaveUp && { gaveUp }), slips, topics };
}
