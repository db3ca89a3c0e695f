import fc from 'fast-check';
import { reader, seeded } from '../../test/notation.js';
import { RULE_SETS } from '../../test/rule-sets.js';
import { builtInRulesWhere } from '../game/rules/rule-set.js';
import {
  checkLog,
  chooseRules,
  inferRules,
  RULE_NAMES,
  simulateGame,
  simulateMatch,
} from '../index.js';

const forEveryRuleSet = async (check) => {
  const anyDeal = fc.record({ seed: fc.nat(), players: fc.integer({ min: 2, max: 10 }) });
  const deals = fc.sample(anyDeal, RULE_SETS.length);
  for (const [i, rules] of RULE_SETS.entries()) {
    await check({ rules, players: deals[i].players, random: seeded(deals[i].seed) });
  }
};

describe('under each rule set', () => {
  it('a game has no faults and a winner, its hands match the report, and its rules can be inferred', () =>
    forEveryRuleSet(async (options) => {
      const { log, hands } = simulateGame(options);
      const report = await checkLog(reader(log), options);
      expect(report).toMatchObject({ status: 'clean', winner: expect.any(String) });
      expect(report.hands.map(({ cards }) => cards)).toEqual(hands.map((hand) => hand.length));

      const { rules } = await inferRules(reader(log));
      // Inference tries quiet-opener last, so it may give a longer list of other rules instead.
      if (!options.rules.includes('quiet-opener'))
        expect(rules.length).toBeLessThanOrEqual(chooseRules({ rule: options.rules }).length);
      expect((await checkLog(reader(log), { rules })).status).toBe('clean');
    }));

  it('the referee reports exactly the mistakes that were inserted', () =>
    forEveryRuleSet(async (options) => {
      const { log, mistakeLines } = simulateGame({ ...options, mistakes: 0.6 });
      const { faults } = await checkLog(reader(log), options);
      expect(mistakeLines).not.toHaveLength(0);
      expect(faults.map(({ line }) => line)).toEqual(mistakeLines);
    }));
});

it.each(builtInRulesWhere(({ canAllow, rarity }) => canAllow && rarity === 'common'))(
  'players make use of %s',
  async (rule) => {
    const random = seeded(1);
    const games = Array.from({ length: 20 }, () =>
      simulateGame({ random, players: 2, rules: [rule] }),
    );
    const inferred = await Promise.all(games.map(({ log }) => inferRules(reader(log))));
    expect(inferred).toContainEqual({ status: 'found', rules: [rule] });
  },
);

it('plays with all the rules on, and swaps hands', () => {
  expect(simulateGame({ random: seeded(3), rules: RULE_NAMES }).log).toMatch(/^swap /m);
});

it('bots draw a second time only if they may play the card', () => {
  const match = (rules) => simulateMatch({ random: seeded(1), players: 2, rules }).log;
  const twoDraws = /^(draw \w+)\nhand .*\n\1$/m;
  expect(match(['draw-again'])).not.toMatch(twoDraws);
  expect(match(['draw-again', 'play-drawn'])).toMatch(twoDraws);
});

it('deals the same game from the same random numbers', () => {
  expect(simulateGame({ random: seeded(7) })).toEqual(simulateGame({ random: seeded(7) }));
  expect(simulateGame({ random: seeded(7) }).log).not.toBe(simulateGame({ random: seeded(8) }).log);
});

it.each([{ players: 1 }, { players: 11 }, { players: 2.5 }, { mistakes: 2 }, { mistakes: NaN }])(
  'refuses %j',
  (options) => {
    expect(() => simulateGame({ random: seeded(1), ...options })).toThrow(RangeError);
  },
);
