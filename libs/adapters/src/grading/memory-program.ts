import type { ProgramUnderTest, Run } from '@arbitro/domain-uno/grading';

/** Lets a function be the program under test. An exception counts as a crash. There is no time limit. */
export class MemoryProgram implements ProgramUnderTest {
  /** For Uno, `solve` gets the log. For Capoccione, it gets the secret and the moves, and then the mode. */
  constructor(
    private readonly solve: (input: string, ...args: string[]) => string | Promise<string>,
  ) {}

  async run(input: string, args: readonly string[]): Promise<Run> {
    try {
      return { output: String(await this.solve(input, ...args)) };
    } catch (error) {
      return { output: '', failure: { kind: 'crash', message: `it threw ${String(error)}` } };
    }
  }
}
