import { capoccioneExam } from './index.js';

function exam(seed, games, upTo) {
  let state = seed;
  return capoccioneExam({
    random: () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647,
    games,
    upTo,
  });
}
const casesOf = (topics) => topics.flatMap(({ cases }) => cases);
const caseFor = (input, upTo) =>
  casesOf(exam(1, 0, upTo)).find(
    (testCase) => testCase.input === `${input.replaceAll(' ', '\n')}\n`,
  );

it("expects the statement's replies, and also accepts _QUASI", () => {
  const quasi = caseFor('RRNNV NGGGG');
  expect(quasi).toMatchObject({ args: ['partita'], expected: ' QUASI\n' });
  expect([quasi.accepts(' QUASI', '_QUASI'), quasi.accepts(' QUASI', 'QUASI')]).toEqual([
    true,
    false,
  ]);
  expect(caseFor('RRRRN RRRRN RRRRV').expected).toBe('Bravone!\n');
  expect(caseFor('RNVG arrenditi')).toMatchObject({
    args: ['allenamento'],
    expected: 'Game over! La Sequenza Segreta era: RNVG\n',
  });
});

it('makes the same cases for the same seed, and other cases for another', () => {
  const inputs = (seed) => casesOf(exam(seed)).map(({ input }) => input);
  expect(inputs(1)).toEqual(inputs(1));
  expect(inputs(1)).not.toEqual(inputs(2));
  expect(exam(1, 0).map(({ name }) => name)).not.toContain('whole games');
});

it('shrinks to fewer moves, and never ends on an empty reply', () => {
  for (const whole of casesOf(exam(3, 10)).filter(({ input }) => input.length < 200))
    for (const testCase of [whole, ...whole.smaller(2)]) {
      expect(testCase.expected).toMatch(/\S\n$/);
      expect(testCase === whole || testCase.input.length < whole.input.length).toBe(true);
    }
});

it.each([
  ['RGGGG RNNNN', 1, 'an OK for each'],
  ['RGGGG RNNNN', 2, 'nothing else'],
  ['RVVVV RRRRR', 1, 'one mark at most'],
  ['RRRRN RRRRN RRRRV', 1, 'Bravone!'],
  ['RRRRN RRRRN RRRRV', 2, 'no further reply'],
])('states the rule behind the game %s, reply %i', (input, line, words) => {
  expect(caseFor(input).ruleAt(line)).toContain(words);
});

it.each([
  [1, 'surrender'],
  [3, 'factory sequence, surrender, whole games'],
  [5, 'factory sequence, refused secret, new secret, wrong bet, win, surrender, whole games'],
  [9, 'no factory sequence, new secret, marks, win, twelfth bet, surrender, whole games'],
  [
    12,
    'no factory sequence, one secret, marks, repeated colours, win, twelfth bet, surrender, whole games',
  ],
])('has these topics at requirement %i: %s', (upTo, names) => {
  const topics = exam(1, 5, upTo);
  expect(topics.map(({ name }) => name).join(', ')).toBe(names);
  expect([...new Set(casesOf(topics).flatMap(({ args }) => args))]).toEqual(['partita']);
});

it('tests only what the statement has said by then', () => {
  for (const { expected } of casesOf(exam(1, 100, 5)))
    expect(expected.split('\n').length - 1).toBeLessThan(12);
  expect([8, 9].map((upTo) => caseFor('RRNNV RRNNV', upTo).accepts('Bravone!', '5'))).toEqual([
    true,
    false,
  ]);
  expect(() => exam(1, 0, 14)).toThrow('no requirement 14');
});

const ELEVEN_WRONG_BETS = `RRRRN${' RRRRV'.repeat(11)}`;

it.each([
  [13, 'RVVVV RRRRR', 1, 'OK QUASI', 'repeated colours', 'one mark at most'],
  [13, 'RVVVV RRRRR', 1, '1 beccato', 'marks', 'nothing else'],
  [13, 'RRRRN RRRRV', 1, 'Bravone!', 'win', 'Betting the secret'],
  [13, 'RRRRN RRRRV', 2, 'Ciao', 'marks', 'nothing else'],
  [13, 'RRRRN RRRRN RRRRV', 2, 'Ciao', 'marks, win', 'nothing else'],
  [13, 'RRRRN RRRRV RRRRN', 2, 'OK', 'win, marks', 'Betting the secret'],
  [13, ELEVEN_WRONG_BETS, 11, 'Game over', 'twelfth bet', 'no other bet'],
  [13, 'RRRN RRRV', 1, 'Game over', 'allenamento', 'no limit'],
  [1, 'arrenditi', 1, '', 'surrender', '"Game over!"'],
  [3, 'arrenditi', 1, null, 'surrender, factory sequence', 'Giving up'],
  [4, 'RVGGN NNNNV arrenditi', 1, null, 'surrender, refused secret', 'Giving up'],
  [5, 'RRRRN RRRRV', 1, 'Game over', 'wrong bet', 'Nada!'],
  [8, 'RRRRN RRRRV GGGGV GGGGV', 2, '0', 'win, new secret', 'Bravone!'],
])(
  'at requirement %i, in the game %s, if reply %i is "%s", suspects: %s',
  (upTo, input, line, got, topics, words) => {
    const suspects = caseFor(input, upTo).suspectsAt(line, got);
    expect([...new Set(suspects.map(({ topic }) => topic))].join(', ')).toBe(topics);
    expect(suspects[0].rule).toContain(words);
  },
);

it('lists the topics that were right before a line, and can cut a game after a line', () => {
  const testCase = caseFor('RRRRN RRRRV GGGGV GGGGV', 8);
  expect(testCase.topicsBefore(3)).toEqual(['marks', 'win', 'new secret']);
  expect(testCase.cutAfter(1)).toMatchObject({ input: 'RRRRN\nRRRRV\n', expected: '4\n' });
});
