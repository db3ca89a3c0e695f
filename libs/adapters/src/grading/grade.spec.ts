import { capoccioneExam } from '@arbitro/domain-capoccione/grading';
import { unoExam } from '@arbitro/domain-uno/grading';
import {
  CAPOCCIONE_SOLUTION,
  compile,
  OUTPUT,
  replace,
  UNO_SOLUTION,
} from '../../test/solutions.js';
import { seededRandom } from '../random/index.js';
import { gradeProgram, MemoryProgram } from './index.js';

const EXAMS = new Map([
  [UNO_SOLUTION, unoExam({ random: seededRandom(1) })],
  [CAPOCCIONE_SOLUTION, capoccioneExam({ random: seededRandom(1) })],
]);
const grade = (source, edits, options) =>
  gradeProgram(EXAMS.get(source), new MemoryProgram(compile(source, ...edits)), options);
const failedTopicsOf = ({ topics }) => topics.filter(({ failed }) => failed > 0);

it.each([UNO_SOLUTION, CAPOCCIONE_SOLUTION])(
  'passes a right solution, even in strict grading (case %#)',
  async (source) => {
    const result = await grade(source, [], { strict: true });
    expect([result.mark, failedTopicsOf(result)]).toEqual([100, []]);
  },
);

it('shrinks a whole game to the few lines that matter', async () => {
  const { example } = failedTopicsOf(
    await grade(UNO_SOLUTION, [replace('penalty(4)', 'penalty(2)')]),
  ).find(({ name }) => name === 'whole games');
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
  [
    'card after a draw',
    'if (name !== names[turn])',
    "if (out.at(-4) === 'draw ' + name) count(names.indexOf(name)); else if (name !== names[turn])",
  ],
  ['wrong player and card', 'if (name !== names[turn])', 'if (fits && name !== names[turn])'],
  ['stranger', 'const fits =', "if (!names.includes(name)) throw new Error('who?'); const fits ="],
])('counts another interpretation of "%s" only when strict', async (topic, oldText, newText) => {
  const edits = [replace(oldText, newText)];
  const result = await grade(UNO_SOLUTION, edits);
  expect([result.mark, failedTopicsOf(result).map(({ name }) => name)]).toEqual([100, [topic]]);
  expect((await grade(UNO_SOLUTION, edits, { strict: true })).mark).toBe(95);
});

it('accepts other line ends, trailing spaces and _QUASI', async () => {
  const edit = replace(
    OUTPUT,
    "out.map((line) => line.replace(/^ Q/, '_Q') + '  \\r\\n').join('')",
  );
  expect((await grade(CAPOCCIONE_SOLUTION, [edit])).failed).toBe(0);
});

it.each([
  [/./, 3, 0],
  [/draw/, 10, 8],
])(
  'gives up on a program that hangs on %s after %i time-outs',
  async (pattern, timeOuts, topicsPassed) => {
    const right = new MemoryProgram(compile(UNO_SOLUTION));
    let hung = 0;
    const run = async (input, args) =>
      pattern.test(input)
        ? { output: '', failure: { kind: 'time-out', message: `${++hung}` } }
        : right.run(input, args);
    const { gaveUp, topics } = await gradeProgram(EXAMS.get(UNO_SOLUTION), { run });
    expect([hung, gaveUp.kind]).toEqual([timeOuts, 'time-out']);
    expect(topics.filter(({ failed }) => failed === 0).length).toBeGreaterThanOrEqual(topicsPassed);
  },
);

it.each([
  ['colour or of its face', 'skip', 'f === face', '(f === face && f.length === 1)'],
  ['top card stays', 'draw', 'hands[seat]++;', 'hands[seat]++; face = f;'],
  ['until the next reverse', 'reverse', 'effect(); /* move */', 'effect(); way = 1;'],
  ['colour that it calls', 'wilds', '|| c === colour', "|| c === colour || face === 'joker'"],
])('names the rule that was broken: %s', async (words, topic, oldText, newText) => {
  const { topics } = await grade(UNO_SOLUTION, [replace(oldText, newText)]);
  const { example } = topics.find(({ name }) => name === topic);
  expect(example.rule).toContain(words);
});

it.each(
  [
    [
      UNO_SOLUTION,
      'A wrong card changes nothing',
      "out.push('# wrong card');",
      "{ out.push('# wrong card'); face = f; colour = c; }",
    ],
    [
      UNO_SOLUTION,
      'the wrong player changes nothing',
      "turn]) out.push('# wrong player');",
      "turn]) { out.push('# wrong player'); if (f !== 'draw') colour = c; }",
    ],
    [UNO_SOLUTION, '"1 card left" and "0 card left"', 'hands[seat] > 1', 'hands[seat] > 0'],
    [CAPOCCIONE_SOLUTION, '"arrenditi", in lower case', "'arrenditi'", "'Arrenditi'"],
    [CAPOCCIONE_SOLUTION, '"allenamento", in lower case', "=== 'partita'", "!== 'Allenamento'"],
    [CAPOCCIONE_SOLUTION, '"partita", in lower case', "'partita'", "'Partita'"],
    [
      CAPOCCIONE_SOLUTION,
      '"partita", in lower case',
      'let wrong',
      "if (!/Partita|Allenamento/.test(mode)) return 'Uso'; let wrong",
    ],
  ].map(([source, advice, ...edit]) => ({ source, advice, edit: replace(...edit) })),
)('gives the advice: $advice', async ({ source, advice, edit }) => {
  const { slips, topics } = await grade(source, [edit]);
  const [first] = [...slips, ...topics.flatMap(({ faults = [] }) => faults)];
  expect(first.rule).toContain(advice);
});

it('charges a hang, which leaves no output, to its own topic', async () => {
  const right = new MemoryProgram(compile(UNO_SOLUTION));
  const hang = { output: '', failure: { kind: 'time-out', message: 'it hung' } };
  const run = async (input, args) => (input.includes('joker') ? hang : right.run(input, args));
  const { topics } = await gradeProgram(unoExam({ random: seededRandom(1), games: 2 }), { run });
  expect(topics.filter(({ charged }) => charged).map(({ name }) => name)).toEqual(['wilds']);
});

it('gives less than 100 for the right output from a run that fails', async () => {
  const right = new MemoryProgram(compile(UNO_SOLUTION));
  const failure = { kind: 'crash', message: 'it ended with status 1' };
  const run = async (input, args) => ({ ...(await right.run(input, args)), failure });
  const { mark, passed, slips } = await gradeProgram(EXAMS.get(UNO_SOLUTION), { run });
  expect([mark, passed]).toEqual([95, 0]);
  expect(slips).toMatchObject([{ slip: 'end of input', failure }]);
});

it("marks a team's own exam, whose cases do not name suspects", async () => {
  const topic = (name, expected) => ({
    name,
    isSettled: true,
    cases: [{ input: name, args: [], expected, ruleAt: () => 'Echo.', smaller: () => [] }],
  });
  const exam = [topic('a', 'a'), topic('b', 'c')];
  expect((await gradeProgram(exam, new MemoryProgram((input) => input))).mark).toBe(50);
});
