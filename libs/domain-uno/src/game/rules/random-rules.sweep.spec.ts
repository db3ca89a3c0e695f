// A rule that answers at random must be named. It must never cause an internal error or a loop.
import { log, reader, referee, seeded } from '../../../test/notation.js';
import { createTestServer, valueOf } from '../../../test/rooms.js';
import { unoWith } from '../../../test/team-rules.js';
import { runArena } from '../../arena/index.js';
import { createBot, PRESETS, RuleError, simulateMatch } from '../../index.js';

const MESSAGE =
  'the rule ours failed: it gave different answers to the same question, and a rule must be pure';
const PLAYERS = ['Alice', 'Bob', 'Carol'];
const EFFECTS = ['none', 'skip', 'reverse', '+2'];

const RANDOM_RULES = {
  'forbids often': (random) => ({ forbids: () => random() < 0.5 && 'not now' }),
  'forbids seldom': (random) => ({ forbids: () => random() < 0.02 && 'not now' }),
  'forbids and waits': (random) => ({
    forbids: () => random() < 0.2 && { why: 'no', waitsFor: 1 },
  }),
  excuses: (random) => ({ excuses: () => random() < 0.2 }),
  'changes effects': (random) => ({ effect: () => EFFECTS[Math.floor(random() * 6)] }),
};

const MATCH_LOG = simulateMatch({ random: seeded(1), players: 3, points: 1, rules: [] }).log;

function throwIfUnreadable({ error }) {
  if (error) throw new RuleError(error.code, error.message);
}

/** Each way to use the library. It returns the faults or refusals that it was given. */
const USES = {
  async transcript(uno, rules) {
    throwIfUnreadable(await referee(MATCH_LOG, { rules }, uno));
  },
  async check(uno, rules) {
    const report = await uno.checkLog(reader(MATCH_LOG), { rules });
    throwIfUnreadable(report);
    return report.faults;
  },
  replay: (uno, rules) => uno.replayMatch(MATCH_LOG, { rules }).steps.map(({ fault }) => fault),
  async infer(uno) {
    const text = log('2 players / Alice / Bob / rules ours / 7 red / 1 red Alice / 2 blue Bob');
    const inference = await uno.inferRules(reader(text));
    throwIfUnreadable(inference);
    return inference.fault;
  },
  simulateGame: (uno, rules, random) => uno.simulateGame({ random, rules, mistakes: 0.1 }).hands,
  simulateMatch: (uno, rules, random) => uno.simulateMatch({ random, rules, points: 1 }).log,
  arena: (uno, rules, _, seed) => runArena(['expert', 'house'], { uno, rules, seed, rounds: 1 }),
  playout(uno, rules, random) {
    const playout = uno.dealPlayout(PLAYERS, random, { rules }).value;
    for (let count = 0; count < 50 && playout.turn !== null; count++)
      playout.apply(playout.view(playout.turn).you.choices[0]);
  },
  'pure functions'(uno, rules, random) {
    const bot = createBot(random);
    let { match } = uno.dealMatch(PLAYERS, random, { rules }).value;
    for (let count = 0; count < 50 && match.table.winner === null; count++) {
      const { player, action } = uno.nextBotAction(match, () => bot);
      const taken = uno.takeAction(match, player, action, random);
      if (!taken.ok) return taken.refusal;
      match = taken.value.match;
    }
  },
};

describe.each(Object.keys(RANDOM_RULES))('a rule that %s at random', (kind) => {
  const seeds = [1, 2, 3, 4, 5, 6];
  const setUp = (seed) => ({
    uno: unoWith(RANDOM_RULES[kind](seeded(seed * 7919))),
    rules: seed % 2 ? ['ours'] : [...PRESETS.official, 'stacking', 'must-play', 'ours'],
  });

  it.each(Object.keys(USES))('gives a result or is named, in %s', async (use) => {
    for (const seed of seeds) {
      const { uno, rules } = setUp(seed);
      const run = async () => USES[use](uno, rules, seeded(seed), seed);
      const outcome = await run().catch((error) => error);
      if (outcome instanceof Error)
        expect(outcome).toMatchObject({ name: 'RuleError', code: 'rule-failed', message: MESSAGE });
      else expect(JSON.stringify([outcome])).not.toContain('a house rule forbids it');
    }
  });

  it('lets a room with bots and a clock play on, or is named', async () => {
    for (const seed of seeds) {
      const { uno, rules } = setUp(seed);
      const { rooms, wait, errors } = createTestServer({ uno, seed });
      const options = { rules, bots: 2, pace: seed % 3 ? 0 : 900, clock: 5 };
      const { token, room } = await valueOf(rooms.open('Ada', options));
      const reasons = [];
      await rooms.follow(room.id, token, (news, { stopped }) =>
        reasons.push(stopped, ...news.map(({ event }) => event.reason)),
      );
      reasons.push((await rooms.deal(room.id, token)).refusal?.message);
      await wait(600_000);
      expect(reasons.filter((reason) => reason && reason !== 'the rule ours failed')).toEqual([]);
      expect(errors.filter((message) => message !== MESSAGE)).toEqual([]);
      const { status } = await valueOf(rooms.find(room.id));
      expect(status !== 'playing' || errors.length > 0 || kind === 'changes effects').toBe(true);
    }
  });
});
