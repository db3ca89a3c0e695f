import fc from 'fast-check';
import { reader, seeded } from '../../test/notation.js';
import { anyTable } from '../../test/tables.js';
import { team, unoWith } from '../../test/team-rules.js';
import { checkLog, createBot, LEVELS, PRESETS, RuleError } from '../index.js';
import { runArena } from './index.js';

/** Nobody calls UNO or challenges a `+4`. */
const CARDS_ONLY = { calls: false, challenges: false };
const contestantOf = (bot, name = 'guest') => ({
  name,
  ask: async (view) => ({ action: bot(view) }),
});
const takeFirstAction = ({ turn, you }) => (turn === you.name ? you.actions[0] : undefined);
const firstActionBot = contestantOf(takeFirstAction);
const winsOf = ({ bots }) => bots.map(({ wins }) => wins);

/** Runs an arena, and returns the log of each round without its comments. */
async function logsOf(bots, options) {
  const logs = [];
  await runArena(bots, {
    ...options,
    onLog(_, log) {
      logs.push(log.replace(/^#.*\n/gm, ''));
    },
  });
  return logs;
}

it('the same seed gives the same report, and another seed gives a different one', async () => {
  const run = (seed) => runArena(['house', 'random', 'expert'], { seed, rounds: 60 });
  expect(await run(5)).toEqual(await run(5));
  expect((await run(5)).bots).not.toEqual((await run(6)).bots);
});

it('plays each deal once with each rotation of the seats, whichever bots play', async () => {
  const dealOf = (log) => log.match(/^hand .*/gm).slice(0, 3);
  const cards = (log) => dealOf(log).map((line) => line.replace(/^hand \w+ /, ''));
  const names = (log) => dealOf(log).map((line) => line.split(' ')[1]);
  const logs = await logsOf(['random', 'house', 'random'], { seed: 1, rounds: 7 });
  expect(logs.slice(0, 4).map(names).map(String)).toEqual([
    'Alice,Bob,Carol',
    'Bob,Carol,Alice',
    'Carol,Alice,Bob',
    'Alice,Bob,Carol',
  ]);
  expect(new Set(logs.map(cards).map(String)).size).toBe(3);
  const others = await logsOf(['expert', 'expert', firstActionBot], { seed: 1, rounds: 7 });
  expect(others.map(cards)).toEqual(logs.map(cards));
});

it.sweep('equal bots win equally often, whatever their seats', async () => {
  const deterministic = await runArena([firstActionBot, firstActionBot, firstActionBot], {
    seed: 2,
    rounds: 60,
  });
  expect(winsOf(deterministic)).toEqual([20, 20, 20]);
  const { bots, couldBeLuck } = await runArena(Array(4).fill('random'), { seed: 2, rounds: 2000 });
  for (const { low, high } of bots) expect([low < 0.25, high > 0.25]).toEqual([true, true]);
  expect(couldBeLuck).toBe(true);
});

it('reports the Wilson interval of a share, and the average points per round', async () => {
  let points = 0;
  const onLog = async (_, log) => {
    const { winner, scores } = await checkLog(reader(log));
    if (winner === 'Alice') points += scores.find(({ player }) => player === winner).points;
  };
  const [alice] = (
    await runArena([firstActionBot, firstActionBot], { seed: 1, rounds: 100, onLog })
  ).bots;
  expect(alice).toMatchObject({ bot: 'guest', player: 'Alice', wins: 50, share: 0.5 });
  expect([alice.low.toFixed(4), alice.high.toFixed(4)]).toEqual(['0.4038', '0.5962']);
  expect(alice.points).toBe(points / 100);
});

it.sweep.each([
  ['random', 1, CARDS_ONLY, 0.7],
  ['house', 1, {}, 0.55],
  ['house', 3, {}, 0.27],
  ['house', 1, { rules: [...PRESETS.official, 'seven-zero'] }, 0.67],
])(
  'the expert beats the level %s, with %i opponents',
  async (level, opponents, options, minShare) => {
    const report = await runArena(['expert', ...Array(opponents).fill(level)], {
      seed: 9,
      rounds: 600,
      ...options,
    });
    expect(report.bots[0].share).toBeGreaterThan(minShare);
  },
);

it.each([
  [2, []],
  [2, ['draw-to-match']],
  [2, ['force-play']],
  [3, ['draw-to-match']],
  [4, ['draw-to-match', 'stacking']],
])('%i experts finish every round under seven-zero with %j', async (players, others) => {
  const rules = [...PRESETS.official, 'seven-zero', ...others];
  const report = await runArena(Array(players).fill('expert'), { seed: 1, rounds: 40, rules });
  expect(report.unfinished).toBe(0);
});

describe('under any rules', () => {
  const anyArena = fc.tuple(
    anyTable,
    fc.subarray(
      team.rules.map(({ name }) => name),
      { maxLength: 3 },
    ),
  );
  const forAll = (test, numRuns) =>
    fc.assert(
      fc.asyncProperty(anyArena, ([{ players, rules, ...table }, teamRules]) =>
        test(players, { ...table, rules: [...rules, ...teamRules], uno: team, rounds: 2 }),
      ),
      { numRuns: runs(numRuns), seed: 23 },
    );
  const levels = (count) => Array.from({ length: count }, (_, i) => LEVELS.at(-1 - (i % 3)));

  it('every level plays legally, so the referee finds no fault in the logs', () =>
    forAll(async (players, options) => {
      for (const log of await logsOf(levels(players), options))
        expect((await team.checkLog(reader(log))).status).toBe('clean');
    }, 40));

  it('the expert plays the same game from a view as from the fast path of the arena', () =>
    forAll(async (players, options) => {
      const others = levels(players).slice(1);
      const expertWithView = contestantOf(createBot(seeded(1), { level: 'expert' }));
      expect(await logsOf([expertWithView, ...others], options)).toEqual(
        await logsOf(['expert', ...others], options),
      );
    }, 30));
});

describe('what a bot is sent', () => {
  async function recordViews(bot, options) {
    const views = [];
    const spy = contestantOf((view) => {
      views.push(JSON.parse(JSON.stringify(view)));
      return bot(view);
    });
    const logs = await logsOf([spy, 'house'], options);
    return { views, logs };
  }

  it('contains each event once, including those of the previous round', async () => {
    const { views, logs } = await recordViews(takeFirstAction, { seed: 4, rounds: 3 });
    const events = views.flatMap((view) => view.events);
    const played = events
      .filter(({ kind }) => kind === 'played')
      .map(({ card, player }) => `${card.face} ${card.colour} ${player}`);
    const logged = logs.join('').match(/^\S+ (red|green|blue|yellow) \w+$/gm);
    expect(played).toEqual(logged.slice(0, played.length));
    expect(events.filter(({ kind }) => kind === 'won')).toHaveLength(2);
  });

  it('shows only the cards of the bot and those that were played', async () => {
    const { views } = await recordViews(takeFirstAction, { seed: 4, rounds: 20 });
    for (const { you, discards, top, events, ...rest } of views) {
      expect(JSON.stringify(rest)).not.toMatch(/"[^"]+ (red|green|blue|yellow)"|joker|\+4/);
      expect([you.hand.length, top.split(' ')[0]]).toEqual([
        rest.players.find(({ name }) => name === you.name).cards,
        discards.at(-1).split(' ')[0],
      ]);
      expect(
        events.filter((event) => event.hand || (event.card && !/played|dealt/.test(event.kind))),
      ).toEqual([]);
    }
  });
});

describe('the arena never chooses an action for a bot', () => {
  it.each([
    [
      { action: 'nonsense' },
      'illegal',
      'answered "nonsense", which is not one of its actions',
      'nonsense',
    ],
    [{ action: undefined }, 'illegal', 'gave no action on its own turn', null],
    [{ failure: 'late', message: 'was slow' }, 'late', 'was slow', null],
  ])(
    '%j is a forfeit, and ten in a row end the run',
    async (botAnswer, reason, message, answer) => {
      const report = await runArena(['house', { name: 'bad', ask: async () => botAnswer }], {
        seed: 1,
        ...CARDS_ONLY,
      });
      expect([report.rounds, ...winsOf(report)]).toEqual([10, 0, 0]);
      const firstForfeit = { round: 1, reason, message, answer, view: { you: { name: 'Bob' } } };
      expect(report.bots).toMatchObject([
        { forfeits: 0, low: 0 },
        { forfeits: 10, firstForfeit },
      ]);
    },
  );

  it('occasional forfeits do not end the run', async () => {
    let asked = 0;
    const flaky = contestantOf((view) =>
      ++asked % 100 === 0 ? 'draw Zed' : takeFirstAction(view),
    );
    const report = await runArena([flaky, 'random'], { seed: 1, rounds: 80 });
    const { forfeits } = report.bots[0];
    expect(forfeits).toBeGreaterThan(10);
    expect(winsOf(report)[0] + winsOf(report)[1] + forfeits).toBe(80);
  });

  it('an action that a bot adds to its own view is still illegal', async () => {
    const forger = contestantOf(({ you }) => {
      you.actions.push('joker red Bob');
      return 'joker red Bob';
    });
    expect((await runArena([forger, 'random'], { seed: 1 })).bots[0].forfeits).toBe(10);
  });
});

describe('an interrupted run', () => {
  it('reports the rounds that were finished', async () => {
    const signal = { aborted: false };
    const onRound = (round) => void (signal.aborted = round === 5);
    expect(await runArena(['house', 'random'], { seed: 1, signal, onRound })).toEqual({
      ...(await runArena(['house', 'random'], { seed: 1, rounds: 5 })),
      interrupted: true,
    });
  });

  it.each([
    ['answers', async (view) => ({ action: takeFirstAction(view) })],
    ['crashes', async () => ({ failure: 'crash', message: 'was killed' })],
    ['cannot be started', () => Promise.reject(new Error('closed'))],
  ])('leaves out the round under way, and asks no more, if the bot then %s', async (_, answer) => {
    const signal = { aborted: false };
    let questions = 0;
    const ask = (view) => {
      questions++;
      signal.aborted = true;
      return answer(view);
    };
    const logs = [];
    const onLog = (_round, log) => void logs.push(log);
    const report = await runArena([{ name: 'guest', ask }, 'house'], { seed: 1, signal, onLog });
    expect([questions, logs]).toEqual([1, []]);
    expect(report).toMatchObject({ rounds: 0, unfinished: 0, interrupted: true });
    expect(report.bots[0]).toMatchObject({ share: 0, low: 0, high: 1, points: 0, forfeits: 0 });
  });
});

it('a round that nobody tries to win is unfinished', async () => {
  const idle = contestantOf(({ turn, you }) =>
    turn === you.name ? you.actions.at(-1) : undefined,
  );
  const report = await runArena([idle, idle], { seed: 1, rounds: 1, ...CARDS_ONLY });
  expect([report.unfinished, ...winsOf(report)]).toEqual([1, 0, 0]);
});

it('stops with the name of the rule if the rules make it impossible to go on', async () => {
  const uno = unoWith({ forbids: ({ action }) => action.kind !== 'round' && 'no' });
  const stopped = runArena(['house', 'house'], {
    seed: 1,
    uno,
    rules: [...PRESETS.official, 'ours'],
  });
  await expect(stopped).rejects.toThrow(RuleError);
  await expect(stopped).rejects.toThrow(/ours/);
});

it('names a rule that answers at random, instead of making a bot forfeit', async () => {
  const random = seeded(1);
  const uno = unoWith({ excuses: () => random() < 0.5 });
  const bots = [firstActionBot, firstActionBot];
  await expect(runArena(bots, { seed: 1, rounds: 10, uno, rules: ['ours'] })).rejects.toThrow(
    'the rule ours failed: it gave different answers to the same question',
  );
});

it.each([
  [['house'], {}, 'the number of bots must be a whole number from 2 to 10'],
  [['house', 'master'], {}, 'there is no level "master"'],
  [['house', 'house'], { seed: -1 }, 'seed must be a whole number from 0 to 4,294,967,295'],
  [['house', 'house'], { rounds: 0.5 }, 'rounds must be a whole number from 1'],
  [['house', 'house'], { cards: 1 }, 'cards must be a whole number from 2 to 20'],
])('refuses %j with %j', (bots, options, message) =>
  expect(runArena(bots, { seed: 1, ...options })).rejects.toThrow(message),
);
