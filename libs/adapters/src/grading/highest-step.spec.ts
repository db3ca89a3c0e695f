import { capoccioneExam } from '@arbitro/domain-capoccione/grading';
import { compile, replace, capoccioneSolutionUpTo } from '../../test/solutions.js';
import { seededRandom } from '../random/index.js';
import { gradeProgram, highestStep, MemoryProgram } from './index.js';

const examAt = (upTo, seed = 1) => capoccioneExam({ random: seededRandom(seed), games: 5, upTo });
const solution = (upTo, ...edits) =>
  new MemoryProgram(compile(capoccioneSolutionUpTo(upTo), ...edits));

// Each row has a step, and a topic that its solution loses at the next step.
it.each([
  [1, 'surrender'],
  [2, 'surrender'],
  [3, 'refused secret'],
  [4, 'wrong bet'],
  [5, 'twelfth bet'],
  [6, 'no factory sequence'],
  [7, 'marks'],
  [8, 'marks'],
  [9, 'one secret'],
  [10, 'marks'],
  [11, 'marks'],
  [12, 'allenamento'],
])(
  'a solution that stops at %i passes that step, fails the next, and has that step as its highest',
  async (upTo, topic) => {
    for (let seed = 1; seed <= runs(3); seed++) {
      expect((await gradeProgram(examAt(upTo, seed), solution(upTo))).mark).toBe(100);
      const next = await gradeProgram(examAt(upTo + 1, seed), solution(upTo));
      expect(next.topics.find(({ name }) => name === topic).charged).toBeGreaterThan(0);
      expect(await highestStep(solution(upTo), 13, (step) => examAt(step, seed))).toBe(upTo);
    }
  },
);

it('accepts "5" for the right bet only at requirement 8, where the game need not end', async () => {
  const counting = (upTo) =>
    solution(
      upTo,
      replace(
        "if (bet === secret) { out.push('Bravone!'); break; }",
        'if (bet === secret) { out.push(5); mastro(); continue; }',
      ),
    );
  expect((await gradeProgram(examAt(8), counting(8))).mark).toBe(100);
  expect((await gradeProgram(examAt(9), counting(9))).failed).toBeGreaterThan(0);
});

it('finds no step for a program that hangs, and runs it only twice', async () => {
  let runs = 0;
  const run = async () => ({ output: '', failure: { kind: 'time-out', message: `${++runs}` } });
  expect([await highestStep({ run }, 12, examAt), runs]).toEqual([0, 2]);
});
