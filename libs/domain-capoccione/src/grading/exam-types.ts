// An exam is a list of topics, and a topic is a list of cases. In the methods of a case, `line` is
// the number of a line of the expected output, from 1.

/** One game, with the replies that the statement asks for. */
export interface Case {
  readonly input: string;
  readonly args: readonly string[];
  /** The expected output, with one reply per line. */
  readonly expected: string;
  /** Whether a different reply is also right: `_QUASI` for ` QUASI`, and at requirement 8, `5` for `Bravone!`. */
  accepts(expected: string, got: string): boolean;
  /** A sentence that states the rule behind the reply at this line, counted from 1. */
  ruleAt(line: number): string;
  /** Shorter games to try when this one fails at that line. The most promising come first. */
  smaller(line: number): Iterable<Case>;
  /** Whether a text contains part of a reply, and so is not a prompt. An empty line is a reply too. */
  isAnswer?(text: string): boolean;
  /**
   * The topics whose bug could make this line the first wrong one. `got` is what the program printed
   * there, or null if its output had ended. The most likely topic comes first.
   */
  suspectsAt?(line: number, got: string | null): readonly Suspect[];
  /** The topics that a program has got right, if its output is right before this line. */
  topicsBefore?(line: number): readonly string[];
  /** The same game, ending with the move that this line replies to. */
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
  /** This is always true, because the cases contain only what the statement decides. */
  readonly isSettled: true;
  /** True for whole games, which mix the other topics and are not part of the mark. */
  readonly isMixed?: boolean;
  readonly cases: readonly Case[];
}

/** The same options and the same random numbers always give the same exam. */
export interface ExamOptions {
  /** Returns numbers from 0 up to, but not including, 1. */
  readonly random: () => number;
  /** How many whole games the exam has. The default is 30. */
  readonly games?: number;
  /** Tests the kata as it stands after this requirement, from 1 to 13. The default is 13. */
  readonly upTo?: number;
}
