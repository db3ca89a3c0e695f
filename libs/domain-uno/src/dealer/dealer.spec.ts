import fc from 'fast-check';
import { seeded } from '../../test/notation.js';
import { playAtRandom } from '../../test/random-play.js';
import { NAMES } from '../../test/tables.js';
import {
  createBot,
  dealMatch,
  dealRound,
  describeEvent,
  nextBotAction,
  replayMatch,
  RULE_NAMES,
  simulateMatch,
  takeAction,
  viewMatch,
} from '../index.js';

/**
 * Has bots play on from a deal to the end of the round. Returns the last match and the whole log.
 */
function finishRoundWithBots(deal, random) {
  let { match } = deal;
  const lines = [...deal.lines];
  while (true) {
    const next = nextBotAction(match, () => createBot(random));
    if (!next) return { match, lines };
    const update = takeAction(match, next.player, next.action, random).value;
    match = update.match;
    lines.push(...update.lines);
  }
}

it('any name that the dealer accepts can be read back from its log', () => {
  const trickyNames = 'two 4 +4 red wild draw hand cards rules players a# ß'.split(' ');
  const anyName = fc.oneof(
    fc.constantFrom(...trickyNames),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(anyName, { minLength: 2, maxLength: 3 }), (names) => {
      const random = seeded(1);
      const deal = dealMatch(names, random, { rules: ['seven-zero', 'play-drawn'], cards: 3 });
      if (!deal.ok) return expect(deal.refusal.code).toMatch(/-name$/);
      const { match, lines } = finishRoundWithBots(deal.value, random);
      const { steps, error } = replayMatch(lines.join('\n'));
      expect(error).toBeNull();
      expect(steps.at(-1).table).toEqual(match.table);
    }),
    { numRuns: runs(200) },
  );
});

it.each([
  [['Ada'], {}, 'too-few-players'],
  [['Ada', 'ADA'], {}, 'duplicate-name'],
  [['Ada', 'Ben Hur'], {}, 'bad-name'],
  [['Ada', '#1'], {}, 'bad-name'],
  [['Ada', 'x'.repeat(41)], {}, 'bad-name'],
  [NAMES.slice(0, 6), { cards: 20 }, 'table-full'],
  [NAMES, { cards: 1 }, 'bad-option'],
  [NAMES, { points: 0.5 }, 'bad-option'],
])('refuses to deal to %j with %j', (names, options, code) => {
  expect(dealMatch(names, Math.random, options).refusal.code).toBe(code);
});

describe('a +4 that waits to be accepted or challenged', () => {
  const awaitsAnswer = ({ match }) => match.answering !== null;
  const { match } = playAtRandom({ players: 3, seed: 5, rules: [] }, 999).find(awaitsAnswer);
  const { turn, penalty, players } = viewMatch(match);
  const other = players.find(({ name }) => name !== turn).name;
  const take = (name, action) => takeAction(match, name, action, Math.random);

  it('adds its cards to the hand only when it is accepted', () => {
    const handSizeIn = (state) => viewMatch(state, turn).you.hand.length;
    const { match: after, events } = take(turn, `ACCEPT ${turn.toLowerCase()}`).value;
    expect(penalty).toBe(4);
    expect(handSizeIn(after)).toBe(handSizeIn(match) + 4);
    expect(events.map(describeEvent)).toEqual([`${turn} draws 4 cards`, `${turn} misses a turn`]);
  });

  it.each([
    [other, `draw ${other}`, 'not-your-turn'],
    [other, `accept ${turn}`, 'not-your-action'],
    [turn, `draw ${turn}`, 'answer-owed'],
    [turn, `challenge ${turn} won`, 'not-an-action'],
    [turn, `round ${turn} 7 red`, 'not-an-action'],
    [turn, 'x'.repeat(10_001), 'line-too-long'],
    [turn, `5 pink ${turn}`, 'unknown-colour'],
    ['Zed', 'draw Zed', 'unknown-player'],
  ])('blocks any other action, and a new deal (%#)', (name, action, code) => {
    expect(take(name, action).refusal.code).toBe(code);
    expect(dealRound(match, Math.random).refusal.code).toBe('already-dealt');
  });
});

it('nextBotAction replaces an illegal answer with the first legal action, and waits for a person', () => {
  const { match } = dealMatch(['Ada', 'Ben'], seeded(1)).value;
  const { turn } = viewMatch(match);
  const action = viewMatch(match, turn).you.actions[0];
  const cheatingBot = () => 'cheat';
  expect(nextBotAction(match, () => cheatingBot)).toEqual({
    player: turn,
    action,
    isFallback: true,
  });
  const botThatChangesItsView = ({ you }) => you.actions.shift();
  expect(nextBotAction(match, () => botThatChangesItsView)).toEqual({ player: turn, action });
  expect(nextBotAction(match, () => undefined)).toBeUndefined();
});

it('bots play a whole match with every kind of line, and each round starts one seat later', () => {
  const { log } = simulateMatch({ random: seeded(3), players: 3, rules: RULE_NAMES, points: 2500 });
  const { steps } = replayMatch(log);
  const descriptions = steps.flatMap(({ events }) => events.map(describeEvent)).join('\n');
  expect(steps.filter(({ fault }) => fault)).toEqual([]);
  expect(log.match(/^round \w+/gm).slice(0, 3)).toEqual([
    'round Bob',
    'round Carol',
    'round Alice',
  ]);
  for (const words of ['calls UNO', 'catches', 'a bluff', 'was fair', 'swaps', 'wins the match'])
    expect(descriptions).toContain(words);
  expect(() => simulateMatch({ random: seeded(3), points: 0 })).toThrow(RangeError);
});
