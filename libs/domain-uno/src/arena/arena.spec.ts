import fc from 'fast-check';
import { reader, seeded } from '../../test/notation.js';
import { anyTable } from '../../test/tables.js';
import { team, unoWith } from '../../test/team-rules.js';
import { checkLog, createBot, LEVELS, PRESETS, RuleError } from '../index.js';
import { runArena } from './index.js';

const QUIET = { calls: false, challenges: false };
const guest = (bot, name = 'guest') => ({ name, ask: async (view) => ({ action: bot(view) }) });
const first = ({ turn, you }) => (turn === you.name ? you.actions[0] : undefined);
const winsOf = ({ bots }) => bots.map(({ wins }) => wins);

async function logsOf(bots, options) {
  const logs = [];
  await runArena(bots, {
    ...options,
    onLog: (_, log) => void logs.push(log.replace(/^#.*\n/gm, '')),
  });
  return logs;
}

it('a seed repeats a run, and another does not', async () => {
  const run = (seed) => runArena(['house', 'random', 'expert'], { seed, rounds: 60 });
  expect(await run(5)).toEqual(await run(5));
  expect((await run(5)).bots).not.toEqual((await run(6)).bots);
});

it('plays each deal from each rotation of the seats, whoever the bots are', async () => {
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
  const others = await logsOf(['expert', 'expert', guest(first)], { seed: 1, rounds: 7 });
  expect(others.map(cards)).toEqual(logs.map(cards));
});

it.sweep('equal bots come out even, whatever their seats', async () => {
  const steady = await runArena([guest(first), guest(first), guest(first)], {
    seed: 2,
    rounds: 60,
  });
  expect(winsOf(steady)).toEqual([20, 20, 20]);
  const { bots, couldBeLuck } = await runArena(Array(4).fill('random'), { seed: 2, rounds: 2000 });
  for (const { low, high } of bots) expect([low < 0.25, high > 0.25]).toEqual([true, true]);
  expect(couldBeLuck).toBe(true);
});

it('bounds a share as Wilson does, and counts the points of the rounds won', async () => {
  let points = 0;
  const onLog = async (_, log) => {
    const { winner, scores } = await checkLog(reader(log));
    if (winner === 'Alice') points += scores.find(({ player }) => player === winner).points;
  };
  const [alice] = (await runArena([guest(first), guest(first)], { seed: 1, rounds: 100, onLog }))
    .bots;
  expect(alice).toMatchObject({ bot: 'guest', player: 'Alice', wins: 50, share: 0.5 });
  expect([alice.low.toFixed(4), alice.high.toFixed(4)]).toEqual(['0.4038', '0.5962']);
  expect(alice.points).toBe(points / 100);
});

it.sweep.each([
  ['random', 1, QUIET, 0.7],
  ['house', 1, {}, 0.55],
  ['house', 3, {}, 0.27],
])('the expert beats %s, %i of them', async (level, rivals, options, least) => {
  const report = await runArena(['expert', ...Array(rivals).fill(level)], {
    seed: 9,
    rounds: 600,
    ...options,
  });
  expect(report.bots[0].share).toBeGreaterThan(least);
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
      fc.asyncProperty(anyArena, ([{ players, rules, ...table }, more]) =>
        test(players, { ...table, rules: [...rules, ...more], uno: team, rounds: 2 }),
      ),
      { numRuns: runs(numRuns), seed: 23 },
    );
  const levels = (count) => Array.from({ length: count }, (_, i) => LEVELS.at(-1 - (i % 3)));

  it('every level plays legally, to clean logs', () =>
    forAll(async (players, options) => {
      for (const log of await logsOf(levels(players), options))
        expect((await team.checkLog(reader(log))).status).toBe('clean');
    }, 40));

  it('the expert plays from a view just as it does in the arena', () =>
    forAll(async (players, options) => {
      const others = levels(players).slice(1);
      const viewing = guest(createBot(seeded(1), { level: 'expert' }));
      expect(await logsOf([viewing, ...others], options)).toEqual(
        await logsOf(['expert', ...others], options),
      );
    }, 30));
});

describe('what a bot is sent', () => {
  async function sentTo(bot, options) {
    const views = [];
    const spy = guest((view) => (views.push(JSON.parse(JSON.stringify(view))), bot(view)));
    const logs = await logsOf([spy, 'house'], options);
    return { views, logs };
  }

  it('tells of each event once, across rounds too', async () => {
    const { views, logs } = await sentTo(first, { seed: 4, rounds: 3 });
    const events = views.flatMap((view) => view.events);
    const laid = events
      .filter(({ kind }) => kind === 'played')
      .map(({ card, player }) => `${card.face} ${card.colour} ${player}`);
    const logged = logs.join('').match(/^\S+ (red|green|blue|yellow) \w+$/gm);
    expect(laid).toEqual(logged.slice(0, laid.length));
    expect(events.filter(({ kind }) => kind === 'won')).toHaveLength(2);
  });

  it('names no card but its own and those that were laid', async () => {
    const { views } = await sentTo(first, { seed: 4, rounds: 20 });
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

describe('no bot is played for', () => {
  it.each([
    [
      { action: 'nonsense' },
      'illegal',
      'answered "nonsense", which is not one of its actions',
      'nonsense',
    ],
    [{ action: undefined }, 'illegal', 'gave no action on its own turn', null],
    [{ failure: 'late', message: 'was slow' }, 'late', 'was slow', null],
  ])('%j forfeits, and ten running end the run', async (said, reason, message, answer) => {
    const report = await runArena(['house', { name: 'bad', ask: async () => said }], {
      seed: 1,
      ...QUIET,
    });
    expect([report.rounds, ...winsOf(report)]).toEqual([10, 0, 0]);
    const firstForfeit = { round: 1, reason, message, answer, view: { you: { name: 'Bob' } } };
    expect(report.bots).toMatchObject([
      { forfeits: 0, low: 0 },
      { forfeits: 10, firstForfeit },
    ]);
  });

  it('forfeits now and then cost only their rounds', async () => {
    let asked = 0;
    const flaky = guest((view) => (++asked % 100 === 0 ? 'draw Zed' : first(view)));
    const report = await runArena([flaky, 'random'], { seed: 1, rounds: 80 });
    const { forfeits } = report.bots[0];
    expect(forfeits).toBeGreaterThan(10);
    expect(winsOf(report)[0] + winsOf(report)[1] + forfeits).toBe(80);
  });

  it('an action that a bot adds to its own view is still illegal', async () => {
    const forger = guest(({ you }) => (you.actions.push('joker red Bob'), 'joker red Bob'));
    expect((await runArena([forger, 'random'], { seed: 1 })).bots[0].forfeits).toBe(10);
  });
});

it('a round that nobody tries to win is unfinished', async () => {
  const idle = guest(({ turn, you }) => (turn === you.name ? you.actions.at(-1) : undefined));
  const report = await runArena([idle, idle], { seed: 1, rounds: 1, ...QUIET });
  expect([report.unfinished, ...winsOf(report)]).toEqual([1, 0, 0]);
});

it('rules that leave no way on stop it, by name', async () => {
  const uno = unoWith({ forbids: ({ action }) => action.kind !== 'round' && 'no' });
  const stopped = runArena(['house', 'house'], {
    seed: 1,
    uno,
    rules: [...PRESETS.official, 'ours'],
  });
  await expect(stopped).rejects.toThrow(RuleError);
  await expect(stopped).rejects.toThrow(/ours/);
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
