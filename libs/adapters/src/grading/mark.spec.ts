import { capoccioneExam } from '@arbitro/domain-capoccione/grading';
import { unoExam } from '@arbitro/domain-uno/grading';
import { CAPOCCIONE_BUGS, CAPOCCIONE_SLIPS, UNO_BUGS, UNO_SLIPS } from '../../test/mistakes.js';
import { CAPOCCIONE, changed, stoppingAt, UNO } from '../../test/solutions.js';
import { seededRandom } from '../random/index.js';
import { gradeProgram, MemoryProgram } from './index.js';

const SEEDS = Array.from({ length: runs(10) }, (_, i) => i + 1);

const lostIn = ({ topics }) => topics.flatMap(({ name, earned }) => (earned === false ? name : []));
const kindsIn = ({ slips }) => slips.map(({ slip }) => slip);

describe.each([
  ['Uno', UNO, unoExam, 13, UNO_BUGS, UNO_SLIPS],
  ['Capoccione', CAPOCCIONE, capoccioneExam, 6, CAPOCCIONE_BUGS, CAPOCCIONE_SLIPS],
])('on each seed, a solution of %s', (_, source, examOf, shares, bugs, slips) => {
  const exams = SEEDS.map((seed) => examOf({ random: seededRandom(seed), games: 3 }));
  const grade = (exam, edits) => gradeProgram(exam, new MemoryProgram(changed(source, ...edits)));
  const markWithout = (topics) => Math.round(100 - (100 * topics.length) / shares);

  it.each(bugs)('that %s loses %j alone', async (_, topics, lines, ...edits) => {
    for (const exam of exams) {
      const result = await grade(exam, edits);
      expect([lostIn(result), result.mark, result.slips]).toEqual([
        topics,
        markWithout(topics),
        [],
      ]);
      const sizes = result.topics.flatMap(
        ({ example }) => example?.input.trim().split('\n').length ?? [],
      );
      expect(Math.min(...sizes)).toBeLessThanOrEqual(lines);
    }
  });

  it.each(slips)('that %s loses 5, for %j', async (_, kinds, ...edits) => {
    for (const exam of exams) {
      const result = await grade(exam, edits);
      expect([kindsIn(result), result.mark, result.failed > 0]).toEqual([kinds, 95, true]);
    }
  });

  // The slips take turns, so that each bug meets every one.
  it.sweep.each(bugs.filter((bug) => !bug[3].startsWith('out.join')))(
    'that %s is shown so behind a slip',
    async (_, topics, _lines, ...edits) => {
      for (let i = 0; i < Math.max(exams.length, slips.length); i++) {
        const exam = exams[i % exams.length];
        const result = await grade(exam, [...edits, ...slips[i % slips.length].slice(2)]);
        const shown = result.topics.map(({ example }) => example?.chargedTo);
        const cost = result.slips.length > 0 ? 5 : 0;
        expect([lostIn(result), result.mark]).toEqual([topics, markWithout(topics) - cost]);
        expect(shown).toContain(topics[0]);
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
])('takes no wrong answer for a slip: "%s" as "%s"', async (right, wrong) => {
  const solve = changed(CAPOCCIONE);
  const replace = (line) => (line.trimEnd() === right ? wrong : line);
  const program = new MemoryProgram((...args) =>
    solve(...args)
      .split('\n')
      .map(replace)
      .join('\n'),
  );
  const result = await gradeProgram(capoccioneExam({ random: seededRandom(1) }), program);
  expect([result.mark <= 83, kindsIn(result)]).toEqual([true, []]);
});

it.each([
  [6, 'refused secret', 'while (N >= 4', 'if (N >= 4'],
  [6, 'twelfth bet', 'if (N < 10) mastro();', 'mastro(); wrong = 0;'],
  [6, 'new secret', 'N < 10', 'false'],
  [9, 'new secret', 'N < 10', 'false'],
  [9, 'marks', "hits.join('')", "hits.sort().join('')"],
])('charges a bug at requirement %i to "%s" alone', async (upTo, topic, ...edits) => {
  const program = new MemoryProgram(changed(stoppingAt(upTo), ...edits));
  for (const seed of SEEDS) {
    const exam = capoccioneExam({ random: seededRandom(seed), games: 10, upTo });
    const { topics } = await gradeProgram(exam, program);
    expect(topics.flatMap(({ name, charged }) => (charged ? name : []))).toEqual([topic]);
  }
});

it('charges two bugs to two topics', async () => {
  const named = (words) => UNO_BUGS.find(([name]) => name === words).slice(3);
  const edits = [...named('takes a +2 for a 2'), ...named('lets anything follow a joker')];
  const exam = unoExam({ random: seededRandom(1), games: 5 });
  const result = await gradeProgram(exam, new MemoryProgram(changed(UNO, ...edits)));
  expect(lostIn(result)).toEqual(['wilds', 'wrong card']);
});
