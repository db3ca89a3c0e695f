import type { Run } from '@arbitro/domain-uno/grading';
import type { SlipKind } from './slips.js';

/** The smallest input that was found to fail, with the line at which the output goes wrong. */
export interface Example {
  readonly input: string;
  readonly args: readonly string[];
  /** The number of the wrong line in the output, from 1. Lines before it may have slips. */
  readonly line: number;
  /** The expected line, or null if the output should have ended. */
  readonly expected: string | null;
  /** The program's line, or null if its output has ended. */
  readonly got: string | null;
  /** A sentence that states the rule that the program broke. */
  readonly rule: string;
  readonly failure?: Run['failure'];
  readonly expectedOutput: string;
  /** The topic that most likely caused it. It is left out for a slip, and in a topic that is not counted. */
  readonly chargedTo?: string;
  /** This is set if the answers are right, and only a slip is wrong. `rule` then says how to correct it. */
  readonly slip?: SlipKind;
}

/** How a program did on one topic. A case that was not run counts as failed. */
export interface TopicGrade {
  readonly name: string;
  readonly counted: boolean;
  readonly passed: number;
  readonly failed: number;
  readonly example?: Example;
}

/** How a program did on an exam. The totals include only the counted topics. */
export interface Grade {
  readonly passed: number;
  readonly failed: number;
  /** The reason why the grader stopped running cases, if it did. */
  readonly gaveUp?: Run['failure'];
  readonly topics: readonly TopicGrade[];
}

/** A topic's grade, and what the topic contributes to the mark. */
export interface MarkedTopic extends TopicGrade {
  /** How many counted cases, from any topic, failed because of this topic. */
  readonly charged: number;
  /**
   * True if no case is charged to the topic, and the program got it right at least once.
   * It is left out if the topic is not part of the mark.
   */
  readonly earned?: boolean;
  /**
   * One example for each different bug that is charged to this topic. Unlike `example`, it never
   * shows a bug of another topic. It is left out if there is none.
   */
  readonly faults?: readonly Example[];
  /**
   * This is set if the topic could not be checked, because a bug in another topic makes its cases
   * fail too early. It is the name of that other topic.
   */
  readonly blockedBy?: string;
}

/** A grade with its mark. */
export interface MarkedGrade extends Grade {
  /** From 0 to 100: the percentage of topics earned, minus 5 if there are slips. */
  readonly mark: number;
  /** One example for each kind of slip in the counted cases. */
  readonly slips: readonly Example[];
  readonly topics: readonly MarkedTopic[];
}
