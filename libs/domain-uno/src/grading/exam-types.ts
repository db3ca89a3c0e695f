// An exam is a list of topics, and a topic is a list of cases. In the methods of a case, `line` is
// the number of a line of the expected output, from 1, and `got` is what the program printed in its
// place, or null if its output had ended.
import type { Random } from '../dealer/random.js';

/** One input, with the output that the statement asks for. */
export interface Case {
  readonly args: readonly string[];
  readonly input: string;
  readonly expected: string;
  /** Whether a line of output is also right, although it differs from the expected one. */
  accepts?(expected: string, got: string): boolean;
  /** A sentence that states the rule that a program broke if this line, counted from 1, is wrong. */
  ruleAt(line: number, got: string | null): string;
  /**
   * Smaller cases to try when this one fails at that line. The most promising come first. They
   * contain no special move that this case lacks, so they cannot fail for a new reason.
   */
  smaller(line: number): Iterable<Case>;
  /** Whether a text contains part of an answer, and so is not a prompt. Return true for '' if answers can be empty. */
  isAnswer?(text: string): boolean;
  /** The topics whose bug could make this line the first wrong one. The most likely comes first. */
  suspectsAt?(line: number, got: string | null): readonly Suspect[];
  /** The topics that a program has got right, if its output is right before this line. */
  topicsBefore?(line: number): readonly string[];
  /** The same case, ending with the move that this line belongs to. */
  cutAfter?(line: number): Case;
}

/** A topic that may have caused a wrong line, with the rule that the program would then have broken. */
export interface Suspect {
  readonly topic: string;
  readonly rule: string;
}

/** The cases that test one part of the statement. */
export interface Topic {
  readonly name: string;
  /** False if the statement does not decide what is right. Only strict grading counts such a topic. */
  readonly isSettled: boolean;
  /** True for whole games, which mix the other topics and are not part of the mark. */
  readonly isMixed?: boolean;
  readonly cases: readonly Case[];
}

/** The same options and the same random numbers always give the same exam. */
export interface ExamOptions {
  readonly random: Random;
  /** How many whole games the exam has. The default is 30. */
  readonly games?: number;
}
