import { capoccioneExam } from '@arbitro/domain-capoccione/grading';
import { unoExam } from '@arbitro/domain-uno/grading';
import { CAPOCCIONE_BUGS, CAPOCCIONE_SLIPS } from '../../test/capoccione-mistakes.js';
import {
  CAPOCCIONE_SOLUTION,
  compile,
  OUTPUT,
  replace,
  capoccioneSolutionUpTo,
  UNO_SOLUTION,
} from '../../test/solutions.js';
import { UNO_BUGS, UNO_SLIPS } from '../../test/uno-mistakes.js';
import { seededRandom } from '../random/index.js';
import { gradeProgram, MemoryProgram } from './index.js';

const SEEDS = Array.from({ length: runs(10) }, (_, i) => i + 1);

const lostTopicsOf = ({ topics }) =>
  topics.flatMap(({ name, earned }) => (earned === false ? name : []));
const slipKindsOf = ({ slips }) => slips.map(({ slip }) => slip);

describe.each([
  ['Uno', UNO_SOLUTION, unoExam, 13, UNO_BUGS, UNO_SLIPS],
  ['Capoccione', CAPOCCIONE_SOLUTION, capoccioneExam, 6, CAPOCCIONE_BUGS, CAPOCCIONE_SLIPS],
])('on each seed, a solution of %s', (_, source, examOf, topicCount, bugs, slips) => {
  const exams = SEEDS.map((seed) => examOf({ random: seededRandom(seed), games: 3 }));
  const grade = (exam, ...edits) =>
    gradeProgram(exam, new MemoryProgram(compile(source, ...edits)));
  const markWithout = (topics) => Math.round(100 - (100 * topics.length) / topicCount);

  it.each(bugs)(
    'that $name loses only $lostTopics',
    async ({ lostTopics, maxInputLines, edit }) => {
      for (const exam of exams) {
        const result = await grade(exam, edit);
        expect([lostTopicsOf(result), result.mark, result.slips]).toEqual([
          lostTopics,
          markWithout(lostTopics),
          [],
        ]);
        const faultCounts = result.topics.map(({ faults = [] }) => faults.length);
        expect(Math.max(...faultCounts)).toBe(1);
        const sizes = result.topics.flatMap(
          ({ example }) => example?.input.trim().split('\n').length ?? [],
        );
        expect(Math.min(...sizes)).toBeLessThanOrEqual(maxInputLines);
      }
    },
  );

  it.each(slips)('that $name loses 5 for a slip in $kinds', async ({ kinds, edit }) => {
    for (const exam of exams) {
      const result = await grade(exam, edit);
      expect([slipKindsOf(result), result.mark, result.failed > 0]).toEqual([kinds, 95, true]);
    }
  });

  // Each bug is combined with every slip, unless the bug edits the output as most slips do.
  it.sweep.each(bugs.filter(({ edit }) => edit.oldText !== OUTPUT))(
    'that $name loses the same topics when it also has a slip',
    async ({ name, lostTopics, edit }) => {
      for (let i = 0; i < Math.max(exams.length, slips.length); i++) {
        const exam = exams[i % exams.length];
        const slip = slips[i % slips.length];
        // This program drops the empty line too, except after a win. Its simplest case has no slip.
        if (name === 'drops illegal moves' && slip.name.includes('final empty line')) continue;
        const result = await grade(exam, edit, slip.edit);
        const shown = result.topics.map(({ example }) => example?.chargedTo);
        const cost = result.slips.length > 0 ? 5 : 0;
        expect([lostTopicsOf(result), result.mark]).toEqual([
          lostTopics,
          markWithout(lostTopics) - cost,
        ]);
        expect(shown).toContain(lostTopics[0]);
      }
    },
  );
});

it.each([
  ['OK,OK', 'OK,OK,OK'],
  [' QUASI', 'OK QUASI'],
  [' QUASI', 'OK: QUASI'],
  ['OK,OK', 'OK OK'],
  ['OK', 'Not OK'],
  ['OK', 'Tentativo? '],
  ['Bravone!', 'Bravone'],
  ['Game over', 'Game over!'],
  ['Game over! La Sequenza Segreta era: RRRRN', 'Game over! La Sequenza Segreta era:'],
])('does not treat a wrong answer as a slip: "%s" as "%s"', async (right, wrong) => {
  const solve = compile(CAPOCCIONE_SOLUTION);
  const spoil = (line) => (line.trimEnd() === right ? wrong : line);
  const program = new MemoryProgram((...args) =>
    solve(...args)
      .split('\n')
      .map(spoil)
      .join('\n'),
  );
  const result = await gradeProgram(capoccioneExam({ random: seededRandom(1) }), program);
  expect([result.mark <= 83, slipKindsOf(result)]).toEqual([true, []]);
});

it.each([
  [6, 'refused secret', 'while (N >= 4', 'if (N >= 4'],
  [6, 'twelfth bet', 'if (N < 10) mastro();', 'mastro(); wrong = 0;'],
  [6, 'new secret', 'N < 10', 'false'],
  [9, 'new secret', 'N < 10', 'false'],
  [9, 'marks', "hits.join('')", "hits.sort().join('')"],
])('charges a bug at requirement %i to "%s" alone', async (upTo, topic, oldText, newText) => {
  const program = new MemoryProgram(
    compile(capoccioneSolutionUpTo(upTo), replace(oldText, newText)),
  );
  for (const seed of SEEDS) {
    const exam = capoccioneExam({ random: seededRandom(seed), games: 10, upTo });
    const { topics } = await gradeProgram(exam, program);
    expect(topics.flatMap(({ name, charged }) => (charged ? name : []))).toEqual([topic]);
  }
});

it('charges two bugs to two topics', async () => {
  const editFor = (name) => UNO_BUGS.find((bug) => bug.name === name).edit;
  const edits = [editFor('takes a +2 for a 2'), editFor('lets anything follow a joker')];
  const exam = unoExam({ random: seededRandom(1), games: 5 });
  const result = await gradeProgram(exam, new MemoryProgram(compile(UNO_SOLUTION, ...edits)));
  expect(lostTopicsOf(result)).toEqual(['wilds', 'wrong card']);
});
