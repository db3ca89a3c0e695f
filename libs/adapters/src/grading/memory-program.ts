import type { ProgramUnderTest, Run } from '@arbitro/domain-uno/grading';

/** A function as the program under test. Whatever it throws is a crash. It has no time limit. */
export class MemoryProgram implements ProgramUnderTest {
  /** `solve` gets an Uno log; or the secret and the moves of Capoccione, and then the mode. */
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
