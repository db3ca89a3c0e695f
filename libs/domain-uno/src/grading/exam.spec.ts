import { referee, seeded } from '../../test/notation.js';
import { unoExam } from './index.js';

const exam = (seed, games = 4) => unoExam({ random: seeded(seed), games });
const inputsOf = (topics) => topics.flatMap(({ cases }) => cases.map(({ input }) => input));
const caseIn = (topic, index) => exam(1).find(({ name }) => name === topic).cases[index];

it("expects the referee's own transcript, and only the seed changes the cases", async () => {
  for (const { input, expected } of exam(1).flatMap(({ cases }) => cases))
    expect(await referee(input)).toEqual({ transcript: expected, error: undefined });
  expect(inputsOf(exam(1))).toEqual(inputsOf(exam(1)));
  const fresh = inputsOf(exam(2));
  const known = new Set(inputsOf(exam(1)));
  expect(fresh.filter((input) => !known.has(input)).length).toBeGreaterThan(fresh.length / 2);
});

it.sweep.each([1, 2, 3])(
  'counts no case, shrunk or not, that a house rule would judge differently (seed %i)',
  async (seed) => {
    const rules = ['play-drawn', 'two-player-skip', 'draw-again', 'doubles', 'jump-in'];
    const counted = exam(seed, 2).flatMap(({ isSettled, cases }) => (isSettled ? cases : []));
    for (const { input, expected } of counted.flatMap((whole) => [whole, ...whole.smaller(12)])) {
      expect((await referee(input, { rules })).transcript).toBe(expected);
      expect(input).toMatch(/^\d+ players\n(\w+\n)+\d \w+\n/);
      expect(expected).not.toMatch(/Nobody|0 card left\n# \w+ \d/);
    }
  },
);

it('has no topic of whole games, if there are none', () => {
  expect(exam(1, 0).map(({ name }) => name)).not.toContain('whole games');
});

it.each([
  ['skip', 1, 'Welcome!', 'repeats each line'],
  ['skip', 6, '# Bob to play', 'after the opening card'],
  ['skip', 7, null, 'repeats each line'],
  ['skip', 8, '# wrong card', 'of its colour or of its face'],
  ['skip', 8, '# Alice 7 cards left', 'one less'],
  ['skip', 9, '# Bob to play', 'passes over'],
  ['skip', 10, '# Bob is skipped', 'passes over'],
  ['skip', 10, 'Bye', 'prints nothing else'],
  ['stranger', 7, '# unknown', 'Here, a name'],
])('states the broken rule in %s, line %i', (topic, line, got, words) => {
  expect(caseIn(topic, 0).ruleAt(line, got)).toContain(words);
});

/** Lists the suspects if a program prints `got` on the line that follows the last `after`. */
function suspects(topic, index, after, got) {
  const testCase = caseIn(topic, index);
  const line = testCase.expected.split('\n').lastIndexOf(after) + 2;
  return testCase
    .suspectsAt(line, got)
    .map(({ topic }) => topic)
    .join(', ');
}

it.each([
  ['numbers', 0, '5 red Alice', '# wrong player', 'wrong player'],
  ['numbers', 0, '5 red Alice', '# wrong card', 'wrong card'],
  ['draw', 0, 'draw Alice', '# wrong card', 'draw'],
  ['draw', 1, '5 blue Carol', '# wrong card', 'wrong card, draw'],
  ['skip', 0, 'skip red Alice', '# wrong card', 'skip, wrong card'],
  ['skip', 1, 'skip blue Alice', '# wrong card', 'wrong card'],
  ['skip', 1, '3 blue Carol', '# wrong card', 'wrong card, skip'],
  ['reverse', 1, '1 red Alice', '# Alice 7 cards left', 'numbers, reverse'],
  ['wilds', 0, 'joker blue Alice', '# wrong card', 'wilds'],
  ['wilds', 0, '5 blue Bob', '# wrong card', 'wilds, wrong card'],
  ['wilds', 2, '7 red Bob', '# Bob 6 cards left', 'wilds'],
  ['wrong card', 6, '4 green Carol', '# Carol 6 cards left', 'wrong card, wilds, +4'],
  ['wrong card', 0, '5 blue Alice', '# illegal', 'wrong card'],
  ['wrong player', 3, 'draw Bob', null, 'wrong player, draw'],
  ['wrong player', 4, 'reverse red Bob', null, 'wrong player, reverse'],
  ['win', 0, '# Alice 0 card left', '# Bob to play', 'win, numbers'],
  ['after the win', 0, '# Alice wins', null, 'after the win, win'],
])(
  'in %s, case %i, if "%s" is followed by "%s", suspects: %s',
  (topic, index, after, got, topics) => {
    expect(suspects(topic, index, after, got)).toBe(topics);
  },
);

it('counts a move as right only when all its lines are right, and can cut a case after it', () => {
  const testCase = caseIn('skip, +2, +4 after reverse', 0);
  expect([7, 9, 11, 12, 15].map((line) => testCase.topicsBefore(line).join('; '))).toEqual([
    '',
    'start',
    'start',
    'start; reverse',
    'start; reverse; skip; skip, +2, +4 after reverse',
  ]);
  expect(testCase.cutAfter(10).input).toMatch(/\n7 red\nreverse red Alice\n$/);
  expect([testCase.isAnswer('> # Ada'), testCase.isAnswer('> ')]).toEqual([true, false]);
});
