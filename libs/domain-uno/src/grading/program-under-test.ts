// The domains cannot import each other, so each declares this port. One grader serves both.

/** What a program printed for one case. */
export interface Run {
  readonly output: string;
  /** This is left out if the program ended by itself, without an error. */
  readonly failure?: {
    readonly kind: 'crash' | 'time-out' | 'flood' | 'cannot-start';
    readonly message: string;
  };
}

/** Port: the solution of the kata that is being graded. */
export interface ProgramUnderTest {
  /** Runs the program from its start. If the program goes wrong, this gives a `failure` and never throws. */
  run(input: string, args: readonly string[]): Promise<Run>;
}
