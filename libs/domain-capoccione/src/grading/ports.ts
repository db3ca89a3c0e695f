// As with OutputSink, each domain declares its own port, and one runner and its adapters serve both.

/** What a program printed for one game, and how it failed, if it did. */
export interface Run {
  readonly output: string;
  readonly failure?: {
    readonly kind: 'crash' | 'time-out' | 'flood' | 'cannot-start';
    readonly message: string;
  };
}

/** Port: somebody's Capoccione. Its input is the secret and then a move a line; its argument is the mode. */
export interface ProgramUnderTest {
  run(input: string, args: readonly string[]): Promise<Run>;
}

/** One game, with the replies that the statement asks for, one a line. */
export interface Case {
  readonly input: string;
  readonly args: readonly string[];
  readonly expected: string;
  /** `_QUASI` is as good as ` QUASI`, and at requirement 8 so is `5` as `Bravone!`. */
  accepts(expected: string, got: string): boolean;
  /** A sentence on the rule behind this reply, counted from 1. */
  ruleAt(line: number): string;
  /** Shorter games that may fail as this did at that reply, the boldest first. */
  smaller(line: number): Iterable<Case>;
  /** Whether this text holds words of an answer, and so is no prompt. An empty line may be an answer. */
  isAnswer?(text: string): boolean;
  /**
   * The topics that may be at fault where this line is the first wrong one. The line's own comes
   * first, and then those whose bug could show only here.
   */
  suspectsAt?(line: number, got: string | null): readonly Suspect[];
  /** The topics that an output has shown right, if it is right above this line. */
  topicsBefore?(line: number): readonly string[];
  /** This case without the moves after the one that this line belongs to. */
  cutAfter?(line: number): Case;
}

/** A topic that may be at fault, with a sentence on the rule that would then be broken. */
export interface Suspect {
  readonly topic: string;
  readonly rule: string;
}

/** Games that show one thing. The statement settles all that they hold. */
export interface Topic {
  readonly name: string;
  readonly isSettled: true;
  /** True for whole games, which mix the other topics and earn no share of the mark. */
  readonly isMixed?: boolean;
  readonly cases: readonly Case[];
}

/** What varies an exam: numbers from 0 up to 1, and how many whole games it has (30 if left out). */
export interface ExamOptions {
  readonly random: () => number;
  readonly games?: number;
  /** Examines the kata as it stands after this requirement, from 1; all 13 if left out. */
  readonly upTo?: number;
}
