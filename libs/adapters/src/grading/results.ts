import type { Run } from '@arbitro/domain-uno/grading';
import type { SlipKind } from './slips.js';

/** The smallest input found that still fails. */
export interface Example {
  readonly input: string;
  readonly args: readonly string[];
  /** The first line of the output that differs, from 1, past the slips that hide a fault. */
  readonly line: number;
  /** Null for the end of the output. */
  readonly expected: string | null;
  readonly got: string | null;
  /** A sentence on the rule at stake. */
  readonly rule: string;
  readonly failure?: Run['failure'];
  readonly expectedOutput: string;
  /** The topic that it is charged to. A slip is charged to none, nor is a case that is not counted. */
  readonly chargedTo?: string;
  /** Set if the line is right but for its wording. `rule` is then the cure. */
  readonly slip?: SlipKind;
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

/** A topic's grade, with its part in the mark. */
export interface MarkedTopic extends TopicGrade {
  /** How many counted cases, of any topic, first went wrong on this one. */
  readonly charged: number;
  /** Whether it has no charge and was seen right. Left out if it has no share of the mark. */
  readonly earned?: boolean;
}

/** A grade with its mark. */
export interface MarkedGrade extends Grade {
  /** From 0 to 100: the share of topics earned, less 5 if there are slips. */
  readonly mark: number;
  /** An example of each kind of slip in the counted cases. */
  readonly slips: readonly Example[];
  readonly topics: readonly MarkedTopic[];
}
