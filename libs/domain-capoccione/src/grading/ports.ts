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
  /** `_QUASI` is as good as ` QUASI`. */
  accepts(expected: string, got: string): boolean;
  /** A sentence on the rule behind this reply, counted from 1. */
  ruleAt(line: number): string;
  /** Shorter games that may fail as this did at that reply, the boldest first. */
  smaller(line: number): Iterable<Case>;
}

/** Games that show one thing. The statement settles all that they hold. */
export interface Topic {
  readonly name: string;
  readonly isSettled: true;
  readonly cases: readonly Case[];
}

/** What varies an exam: numbers from 0 up to 1, and how many whole games it has (30 if left out). */
export interface ExamOptions {
  readonly random: () => number;
  readonly games?: number;
}
