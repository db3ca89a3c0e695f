import { capoccioneExam } from '@arbitro/domain-capoccione/grading';
import { unoExam } from '@arbitro/domain-uno/grading';
import { CAPOCCIONE_BUGS } from '../../test/capoccione-mistakes.js';
import { CAPOCCIONE_SOLUTION, compile, replace, UNO_SOLUTION } from '../../test/solutions.js';
import { seededRandom } from '../random/index.js';
import { gradeProgram, MemoryProgram } from './index.js';

const options = () => ({ random: seededRandom(1), games: 3 });
const summaryOf = ({ mark, slips, topics }) => ({
  mark,
  slips: slips.map(({ slip }) => slip),
  lost: topics.filter(({ earned }) => earned === false).map(({ name }) => name),
});

describe('a Capoccione that dies of EOFError if the input ends before the game', () => {
  const failure = { kind: 'crash', message: 'it ended with status 1: EOFError' };
  function grade(...edits) {
    const solve = compile(CAPOCCIONE_SOLUTION, ...edits);
    async function run(input, args) {
      const output = `${solve(input, ...args)}\n`;
      return /Brav|Game over/.test(output) ? { output } : { output, failure };
    }
    return gradeProgram(capoccioneExam(options()), { run });
  }

  it('gets 95, and is told of the crash once', async () => {
    const result = await grade();
    expect(summaryOf(result)).toEqual({ mark: 95, slips: ['end of input'], lost: [] });
    expect(result.slips[0]).toMatchObject({ failure, input: 'RGGGG\nRNNNN\n' });
  });

  it.each(CAPOCCIONE_BUGS.filter(({ name }) => !name.startsWith('crashes')))(
    'and $name still loses only $lostTopics',
    async ({ edit, lostTopics }) => {
      expect(summaryOf(await grade(edit)).lost).toEqual(lostTopics);
    },
  );

  it('is not told of the crash again beside a wrong line', async () => {
    const { topics } = await grade(replace('left.includes(peg)', 'secret.includes(peg)'));
    const { example } = topics.find(({ name }) => name === 'repeated colours');
    expect([example.slip, example.failure]).toEqual([undefined, undefined]);
  });

  it('is not excused for an extra line that only a win prints', async () => {
    const edit = replace("out.push('Bravone!');", "out.push('Bravone!', 'Game over');");
    expect(summaryOf(await grade(edit)).lost).toContain('win');
  });
});

describe('an Uno solution', () => {
  const solveWith = (...edits) => compile(UNO_SOLUTION, ...edits);
  const keepEmptyLine = replace('input.trim()', 'input');

  it('that takes the final empty line for a move is told about that line', async () => {
    const program = new MemoryProgram(solveWith(keepEmptyLine));
    const { slips } = await gradeProgram(unoExam(options()), program);
    expect(slips).toMatchObject([
      { input: '2 players\nAlice\nBob\n7 red\n', rule: expect.stringContaining('empty line') },
    ]);
  });

  it('that crashes on that line before it has printed anything gets 95', async () => {
    const crash = replace('const fits =', 'words[1].length; const fits =');
    const program = new MemoryProgram(solveWith(keepEmptyLine, crash));
    const result = await gradeProgram(unoExam(options()), program);
    expect(summaryOf(result)).toEqual({ mark: 95, slips: ['end of input'], lost: [] });
  });

  describe('that takes that line for a move only after a win', () => {
    const edits = [keepEmptyLine, replace('const fits =', 'if (!line) continue; const fits =')];
    const grade = (...bugs) =>
      gradeProgram(unoExam(options()), new MemoryProgram(solveWith(...edits, ...bugs)));

    it('gets 95, and is told about that line', async () => {
      const result = await grade();
      expect(summaryOf(result)).toEqual({ mark: 95, slips: ['end of input'], lost: [] });
      expect(result.slips[0].rule).toContain('empty line');
    });

    it('still loses the topic of a real bug', async () => {
      const result = await grade(replace('penalty(4)', 'penalty(3)'));
      expect(summaryOf(result)).toEqual({ mark: 87, slips: ['end of input'], lost: ['+4'] });
    });
  });

  it('that prints an extra line after the opening card has a fault, and no slip', async () => {
    const edit = replace('for (const line', "out.push('# good luck'); for (const line");
    const result = await gradeProgram(unoExam(options()), new MemoryProgram(solveWith(edit)));
    expect(summaryOf(result)).toMatchObject({ mark: 0, slips: [] });
  });
});

it('does not blame the final newline when a Capoccione answers a bet after the win', async () => {
  const solve = compile(
    CAPOCCIONE_SOLUTION,
    replace("input.trim().split('\\n')", "input.split('\\n').slice(0, -1)"),
    replace("out.push('Bravone!'); break;", "out.push('Bravone!'); continue;"),
  );
  const result = await gradeProgram(capoccioneExam(options()), new MemoryProgram(solve));
  expect(summaryOf(result)).toEqual({ mark: 83, slips: [], lost: ['win'] });
});
