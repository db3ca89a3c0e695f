import type { ProgramUnderTest, Topic } from '@arbitro/domain-uno/grading';
import { passes, read } from './reading.js';

/**
 * The highest step, from `top` down, whose counted cases a program all passes; 0 for none.
 * It tells an unfinished solution from a wrong one.
 */
export async function highestStep(
  program: ProgramUnderTest,
  top: number,
  examAt: (step: number) => readonly Topic[],
): Promise<number> {
  // Steps share inputs, and one that crashed or hung need not do so again.
  const broken = new Set<string>();
  async function passesAll(exam: readonly Topic[]): Promise<boolean> {
    const cases = exam.flatMap((topic) => (topic.isSettled ? topic.cases : []));
    if (cases.some(({ input }) => broken.has(input))) return false;
    for (const each of cases) {
      const run = await program.run(each.input, each.args);
      if (run.failure) broken.add(each.input);
      if (!passes(read(each, run))) return false;
    }
    return true;
  }
  let step = top;
  while (step > 0 && !(await passesAll(examAt(step)))) step--;
  return step;
}
