import { referee, seeded } from '../../test/notation.js';
import { unoExam } from './index.js';

const exam = (seed, games = 4) => unoExam({ random: seeded(seed), games });
const inputsOf = (topics) => topics.flatMap(({ cases }) => cases.map(({ input }) => input));
const caseIn = (topic, index) => exam(1).find(({ name }) => name === topic).cases[index];

it("expects the referee's own transcript, and varies with the seed alone", async () => {
  for (const { input, expected } of exam(1).flatMap(({ cases }) => cases))
    expect(await referee(input)).toEqual({ transcript: expected, error: undefined });
  expect(inputsOf(exam(1))).toEqual(inputsOf(exam(1)));
  const fresh = inputsOf(exam(2));
  const known = new Set(inputsOf(exam(1)));
  expect(fresh.filter((input) => !known.has(input)).length).toBeGreaterThan(fresh.length / 2);
});

it.each([1, 2, 3])(
  'counts nothing that house rules would judge otherwise, shrunk or not (seed %i)',
  async (seed) => {
    const rules = ['play-drawn', 'two-player-skip', 'draw-again', 'doubles', 'jump-in'];
    const counted = exam(seed, 2).flatMap(({ isSettled, cases }) => (isSettled ? cases : []));
    for (const { input, expected } of counted.flatMap((each) => [each, ...each.smaller(12)])) {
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
])('names the rule at stake in %s, line %i', (topic, line, got, words) => {
  expect(caseIn(topic, 0).ruleAt(line, got)).toContain(words);
});
