import type { ProgramUnderTest, Topic } from '@arbitro/domain-uno/grading';
import { compareOutput } from './compare-output.js';
import { hasPassed } from './comparison.js';

/**
 * Finds the highest step, from `top` down, at which a program passes every counted case. Returns 0
 * if there is none. This shows whether a failing solution is only unfinished.
 */
export async function highestStep(
  program: ProgramUnderTest,
  top: number,
  examAt: (step: number) => readonly Topic[],
): Promise<number> {
  // Steps share inputs. An input on which the program crashed or hung is not run again.
  const fatalInputs = new Set<string>();

  async function passesExam(exam: readonly Topic[]): Promise<boolean> {
    const cases = exam.filter(({ isSettled }) => isSettled).flatMap((topic) => topic.cases);
    if (cases.some(({ input }) => fatalInputs.has(input))) return false;
    for (const testCase of cases) {
      const run = await program.run(testCase.input, testCase.args);
      if (run.failure) fatalInputs.add(testCase.input);
      if (!hasPassed(compareOutput(testCase, run))) return false;
    }
    return true;
  }

  let step = top;
  while (step > 0 && !(await passesExam(examAt(step)))) step--;
  return step;
}
