import { capoccioneExam } from './index.js';

function exam(seed, games) {
  let state = seed;
  return capoccioneExam({
    random: () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647,
    games,
  });
}
const casesOf = (topics) => topics.flatMap(({ cases }) => cases);
const caseFor = (input) =>
  casesOf(exam(1)).find((each) => each.input === `${input.replaceAll(' ', '\n')}\n`);

it("expects the statement's replies, and takes _QUASI too", () => {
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

it('varies with the seed alone', () => {
  const inputs = (seed) => casesOf(exam(seed)).map(({ input }) => input);
  expect(inputs(1)).toEqual(inputs(1));
  expect(inputs(1)).not.toEqual(inputs(2));
  expect(exam(1, 0).map(({ name }) => name)).not.toContain('whole games');
});

it('shrinks to fewer moves, and never ends on an empty reply', () => {
  for (const whole of casesOf(exam(3, 10)).filter(({ input }) => input.length < 200))
    for (const each of [whole, ...whole.smaller(2)]) {
      expect(each.expected).toMatch(/\S\n$/);
      expect(each === whole || each.input.length < whole.input.length).toBe(true);
    }
});

it.each([
  ['RGGGG RNNNN', 1, 'an OK for each'],
  ['RGGGG RNNNN', 2, 'nothing else'],
  ['RVVVV RRRRR', 1, 'one mark at most'],
  ['RRRRN RRRRN RRRRV', 1, 'Bravone!'],
  ['RRRRN RRRRN RRRRV', 2, 'no further reply'],
])('names the rule at stake in %s, reply %i', (input, line, words) => {
  expect(caseFor(input).ruleAt(line)).toContain(words);
});
