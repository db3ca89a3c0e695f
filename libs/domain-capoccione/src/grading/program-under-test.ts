// The domains cannot import each other, so each declares this port. One grader serves both.

/** What a program printed for one game. */
export interface Run {
  readonly output: string;
  /** This is left out if the program ended by itself, without an error. */
  readonly failure?: {
    readonly kind: 'crash' | 'time-out' | 'flood' | 'cannot-start';
    readonly message: string;
  };
}

/** Port: the solution of the Capoccione kata that is being graded. */
export interface ProgramUnderTest {
  /** Plays one game. The input is the secret and then one move per line. The argument is the mode. */
  run(input: string, args: readonly string[]): Promise<Run>;
}
