import { capoccioneExam } from '@arbitro/domain-capoccione/grading';
import { unoExam } from '@arbitro/domain-uno/grading';
import { CAPOCCIONE, changed, UNO } from '../../test/solutions.js';
import { seededRandom } from '../random/index.js';
import { gradeProgram, MemoryProgram } from './index.js';

const EXAMS = new Map([
  [UNO, unoExam({ random: seededRandom(1) })],
  [CAPOCCIONE, capoccioneExam({ random: seededRandom(1) })],
]);
const grade = (source, edits, options) =>
  gradeProgram(EXAMS.get(source), new MemoryProgram(changed(source, ...edits)), options);
const failedIn = ({ topics }) => topics.filter(({ failed }) => failed > 0);

const REVERSED = 'skip, +2, +4 after reverse';

// The bug; the first topic that it fails; the most lines of its example; the edits that plant it.
describe.each([
  [
    'Uno',
    UNO,
    [
      ['reads one digit of the count', 'start', 12, 'parseInt(lines[0])', 'Number(lines[0][0])'],
      ['matches by colour alone', 'numbers', 5, '|| f === face ', ''],
      ['crashes on a draw', 'draw', 5, 'const fits =', 'words[2].length; const fits ='],
      ['keeps the turn after a draw', 'draw', 5, 'count(seat); next(); }', 'count(seat); }'],
      ['forgets the top card at a draw', 'draw', 6, 'hands[seat]++;', 'hands[seat]++; face = f;'],
      ['ignores a skip', 'skip', 5, "face === 'skip'", 'false'],
      ['never reverses back', 'reverse', 7, 'way = -way', 'way = -1'],
      ['runs off the start of the names', 'reverse', 6, 'way + n', 'way'],
      ['lets the victim of a +2 play', '+2', 5, 'count(turn); next();', 'count(turn);'],
      ['asks a joker to match', 'wilds', 5, "|| f === 'joker' ", ''],
      [
        'lets anything follow a joker',
        'wilds',
        6,
        '|| c === colour',
        "|| c === colour || face === 'joker'",
      ],
      ['deals two for a +4', '+4', 5, 'penalty(4)', 'penalty(2)'],
      ['skips clockwise only', REVERSED, 7, "'skip') next()", "'skip') turn = (turn + 1) % n"],
      [
        'drops illegal moves',
        'wrong player',
        5,
        "if (name !== names[turn]) out.push('# wrong player');",
        'if (name !== names[turn]) { out.pop(); continue; }',
      ],
      [
        'judges the card first',
        'wrong player',
        5,
        'if (name !== names[turn])',
        'if (fits && name !== names[turn])',
      ],
      [
        'lets anyone draw',
        'wrong player',
        5,
        'if (name !== names[turn])',
        "if (f !== 'draw' && name !== names[turn])",
      ],
      [
        'takes a +2 for a 2',
        'wrong card',
        5,
        'f === face',
        'f === face || parseInt(f) === parseInt(face)',
      ],
      [
        'leaves a wrong card on top',
        'wrong card',
        7,
        "out.push('# wrong card');",
        "{ out.push('# wrong card'); face = f; colour = c; }",
      ],
      ['writes "1 cards"', 'win', 15, 'hands[seat] > 1', 'hands[seat] > 0'],
      [
        'plays on after the win',
        'after the win',
        18,
        "if (won) { out.push('# wrong player'); continue; }",
        '',
      ],
      ['stops at the win', 'after the win', 18, "' wins'); continue;", "' wins'); break;"],
    ],
  ],
  [
    'Capoccione',
    CAPOCCIONE,
    [
      [
        'drops the space before a lone QUASI',
        'marks',
        2,
        "out.join('\\n')",
        "out.map((line) => line.trim()).join('\\n')",
      ],
      [
        'prints nothing for no marks',
        'marks',
        3,
        'out.push(Array(ok)',
        'if (ok + quasi) out.push(Array(ok)',
      ],
      ['counts a peg twice', 'repeated colours', 2, ' && left.splice(left.indexOf(peg), 1)', ''],
      [
        'counts a beccato as a quasi too',
        'repeated colours',
        2,
        'left.includes(peg)',
        'secret.includes(peg)',
      ],
      ['plays on after the win', 'win', 3, "'Bravone!'); break;", "'Bravone!'); continue;"],
      ['allows a thirteenth bet', 'twelfth bet', 13, '=== 12', '=== 13'],
      [
        'refuses a win at the twelfth bet',
        'twelfth bet',
        13,
        'bet === secret)',
        "bet === secret && (wrong < 11 || mode !== 'partita'))",
      ],
      ['shows the factory sequence', 'surrender', 2, "' + secret)", "RVGGN')"],
      ['limits an allenamento', 'allenamento', 13, " && mode === 'partita'", ''],
    ],
  ],
])('a solution of %s', (_, source, bugs) => {
  it('passes when it is right, strictly too', async () => {
    expect(failedIn(await grade(source, [], { strict: true }))).toEqual([]);
  });

  it.each(bugs)('that %s fails first in %s', async (_, topic, lines, ...edits) => {
    const result = await grade(source, edits);
    const [{ name, example }] = failedIn(result);
    expect([name, result.failed > 0]).toEqual([topic, true]);
    expect(example.input.trim().split('\n').length).toBeLessThanOrEqual(lines);
  });
});

it('shrinks a whole game to the few lines that matter', async () => {
  const { example } = failedIn(await grade(UNO, ['penalty(4)', 'penalty(2)'])).find(
    ({ name }) => name === 'whole games',
  );
  expect(example).toMatchObject({
    line: 8,
    expected: expect.stringMatching(/ 11 cards/),
    rule: expect.stringContaining('draws four'),
  });
  expect(example.input).toMatch(/^2 players\n\w+\n\w+\n\d \w+\n\+4 \w+ \w+\n$/);
});

it.each([
  ['action opener', 'effect(); /* opener */', ''],
  ['two-player reverse', 'way = -way;', '{ way = -way; if (n === 2) next(); }'],
  ['last card +2 or +4', 'effect(); /* move */', 'if (!won) effect();'],
  [
    'double',
    'if (name !== names[turn])',
    "if (out.at(-4) === line && out.at(-3).endsWith('left')) count(names.indexOf(name)); else if (name !== names[turn])",
  ],
  ['stranger', 'const fits =', "if (!names.includes(name)) throw new Error('who?'); const fits ="],
])('counts another reading of "%s" only when strict', async (topic, ...edits) => {
  const result = await grade(UNO, edits);
  expect([result.failed, failedIn(result).map(({ name }) => name)]).toEqual([0, [topic]]);
  expect((await grade(UNO, edits, { strict: true })).failed).toBeGreaterThan(0);
});

it('minds neither line ends, trailing spaces nor _QUASI', async () => {
  const edits = [
    "out.join('\\n')",
    "out.map((line) => line.replace(/^ Q/, '_Q') + '  \\r\\n').join('')",
  ];
  expect((await grade(CAPOCCIONE, edits)).failed).toBe(0);
});

it.each([
  [/./, 3, 0],
  [/draw/, 10, 8],
])(
  'gives up a program that hangs on %s after %i time-outs',
  async (pattern, timeOuts, topicsPassed) => {
    const right = new MemoryProgram(changed(UNO));
    let hung = 0;
    const run = async (input, args) =>
      pattern.test(input)
        ? { output: '', failure: { kind: 'time-out', message: `${++hung}` } }
        : right.run(input, args);
    const { gaveUp, topics } = await gradeProgram(EXAMS.get(UNO), { run });
    expect([hung, gaveUp.kind]).toEqual([timeOuts, 'time-out']);
    expect(topics.filter(({ failed }) => failed === 0).length).toBeGreaterThanOrEqual(topicsPassed);
  },
);
