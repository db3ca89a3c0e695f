// One bug makes cases fail in many topics. Each failed case is therefore charged to the one topic
// that most likely caused it, so that a bug costs only its own topic.
import type { Suspect } from '@arbitro/domain-uno/grading';
import { isCutShort, type Mismatch } from './comparison.js';
import { splitLines } from './output-line.js';

export interface FailedCase {
  /** The name of the topic that lists the case. The case may be charged to another one. */
  readonly listedUnder: string;
  readonly fault: Mismatch;
}

/** A failed case, with the topic that it is charged to and the rule that it breaks. */
export interface Charge {
  readonly failedCase: FailedCase;
  readonly cause: Suspect;
}

/** Charges each failed case of a program to one topic. */
export class Charges {
  private readonly chargesByTopic = new Map<string, Charge[]>();

  constructor(failedCases: readonly FailedCase[]) {
    for (const failedCase of clearestFirst(failedCases)) {
      const cause = this.causeOf(failedCase);
      if (!this.chargesByTopic.has(cause.topic)) this.chargesByTopic.set(cause.topic, []);
      this.chargesByTopic.get(cause.topic)!.push({ failedCase, cause });
    }
  }

  /** The charges to a topic. The one whose cause is clearest comes first. */
  to(topic: string): readonly Charge[] {
    return this.chargesByTopic.get(topic) ?? [];
  }

  /** Chooses the suspect to charge. A topic that other cases have shown to be broken comes first. */
  causeOf(failedCase: FailedCase): Suspect {
    const suspects = suspectsOf(failedCase);
    const alreadyCharged = suspects.find(({ topic }) => this.chargesByTopic.has(topic));
    return alreadyCharged ?? defaultCause(failedCase, suspects);
  }
}

/** Without other evidence, the cause is the topic that the case tests, or else the first suspect. */
const defaultCause = ({ listedUnder }: FailedCase, suspects: readonly Suspect[]): Suspect =>
  suspects.find(({ topic }) => topic === listedUnder) ?? suspects[0]!;

/**
 * Sorts the cases so that the early ones explain the later ones. Cases with fewer suspects come
 * first. In a tie, the case whose default cause is suspected in more cases comes first.
 */
function clearestFirst(failedCases: readonly FailedCase[]): FailedCase[] {
  const entries = failedCases.map((failedCase) => {
    const suspects = suspectsOf(failedCase);
    const topics = new Set(suspects.map(({ topic }) => topic));
    return { failedCase, topics, cause: defaultCause(failedCase, suspects).topic };
  });
  const timesSuspected = new Map<string, number>();
  for (const topic of entries.flatMap(({ topics }) => [...topics]))
    timesSuspected.set(topic, (timesSuspected.get(topic) ?? 0) + 1);

  entries.sort(
    (a, b) =>
      a.topics.size - b.topics.size || timesSuspected.get(b.cause)! - timesSuspected.get(a.cause)!,
  );
  return entries.map(({ failedCase }) => failedCase);
}

function suspectsOf({ fault, listedUnder }: FailedCase): readonly Suspect[] {
  const { testCase, expectedLineNumber, answer, failure } = fault;
  if (!testCase.suspectsAt)
    return [{ topic: listedUnder, rule: testCase.ruleAt(expectedLineNumber, answer) }];
  const hungAtUnknownLine = failure?.kind === 'time-out' && isCutShort(fault);
  if (!hungAtUnknownLine) return testCase.suspectsAt(expectedLineNumber, answer);

  // To search for the line would cost a time-out for each try, so every missing line is suspected.
  const suspects: Suspect[] = [];
  for (let line = splitLines(testCase.expected).length; line >= expectedLineNumber; line--)
    suspects.push(...testCase.suspectsAt(line, null));
  return suspects;
}
