import type { ProgramUnderTest } from '@arbitro/domain-uno/grading';
import { describe, expect, it } from '@jest/globals';

/**
 * The contract of ProgramUnderTest, as a Jest suite. `create` gives a program that prints its
 * arguments and then its input, or one that crashes.
 */
export function describeProgramUnderTest(
  name: string,
  create: (behaviour: 'echo' | 'crash') => ProgramUnderTest,
): void {
  describe(`${name} is a ProgramUnderTest`, () => {
    it('hands over each input and its arguments as they are', async () => {
      const program = create('echo');
      expect(await program.run('Zoë\n', ['$HOME *'])).toEqual({ output: '$HOME *Zoë\n' });
      expect(await program.run('Ada\n', [])).toEqual({ output: 'Ada\n' });
    });

    it('reports a crash, and does not throw', async () => {
      expect((await create('crash').run('Ada\n', [])).failure?.kind).toBe('crash');
    });
  });
}
