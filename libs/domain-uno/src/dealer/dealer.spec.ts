import fc from 'fast-check';
import { RULE_SETS, reader, seeded } from '../../test/notation.js';
import { anyTable, NAMES } from '../../test/tables.js';
import {
  checkLog,
  COLOURS,
  createBot,
  dealMatch,
  dealRound,
  DECK,
  describeEvent,
} from '../index.js';
import {
  FACES,
  nextBotAction,
  replayMatch,
  simulateMatch,
  takeAction,
  viewMatch,
} from '../index.js';
import { shuffled } from './random.js';

/** Plays any listed action of any player, which strays further than bots do, and gives each update. */
function* wander(options, steps, keep = (match) => match) {
  const [random, choose] = [seeded(options.seed), seeded(options.seed + 1)];
  const names = NAMES.slice(0, options.players);
  let update = dealMatch(names, random, options);
  for (let i = 0; i < steps && update.ok; i++) {
    yield update.value;
    const match = keep(update.value.match);
    const all = names.flatMap((name) =>
      viewMatch(match, name).you.actions.map((action) => [name, action]),
    );
    const [name, action] = all[Math.floor(choose() * all.length)] ?? [];
    update = name ? takeAction(match, name, action, random) : dealRound(match, random);
  }
  if (!update.ok) expect(update.refusal.message).toBe('the match is over');
}

const forAll = (check, numRuns) =>
  fc.assert(fc.asyncProperty(anyTable, check), { numRuns: runs(numRuns) });

describe('at any table, under any rules,', () => {
  it('all 108 cards are somewhere, someone can act, and the log is clean with the same scores', async () => {
    const deck = DECK.toSorted().join();
    for (const [i, options] of fc.sample(anyTable, RULE_SETS.length).entries()) {
      const updates = [...wander({ ...options, rules: RULE_SETS[i] }, 100)];
      for (const { match } of updates) {
        const { turn, status } = viewMatch(match);
        const moves = viewMatch(match, turn ?? '').you?.actions.filter(
          (it) => !/^(uno|caught)/.test(it),
        );
        if ([match.pile, match.discards, ...match.table.known].flat().sort().join() !== deck)
          throw new Error('cards are lost');
        if (status === 'playing' && moves.length === 0) throw new Error(`${turn} cannot act`);
      }
      const report = await checkLog(reader(updates.flatMap(({ lines }) => lines).join('\n')));
      const { players } = viewMatch(updates.at(-1).match);
      expect([report.faults, report.scores]).toEqual([
        [],
        players.map(({ name, points }) => ({ player: name, points })),
      ]);
    }
  });

  it('every listed action is taken, and no other', () =>
    forAll(async (options) => {
      const names = NAMES.slice(0, options.players);
      for (const { match } of [...wander(options, 120)].filter((_, i) => i % 3 === 0)) {
        for (const name of names.slice(0, 3)) {
          const all = [
            ...FACES.flatMap((face) => COLOURS.map((colour) => `${face} ${colour} ${name}`)),
            ...['draw', 'pass', 'uno', 'accept', 'challenge'].map((kind) => `${kind} ${name}`),
            ...names.flatMap((other) => [`swap ${name} ${other}`, `caught ${other}`]),
          ];
          const taken = all.filter((action) => takeAction(match, name, action, Math.random).ok);
          expect(taken.sort()).toEqual(viewMatch(match, name).you.actions.toSorted());
        }
      }
    }, 60));

  it('a match that is stored after every action plays the same', () =>
    forAll(async (options) => {
      const reloaded = wander(options, 100, (match) => JSON.parse(JSON.stringify(match)));
      expect(JSON.stringify([...reloaded])).toBe(JSON.stringify([...wander(options, 100)]));
    }, 50));

  it('hidden cards change no view and no refusal', () =>
    forAll(async (options) => {
      for (const { match } of wander(options, 60)) {
        const { known, challenge, after, winner } = match.table;
        if (winner !== null) continue;
        const hidden = shuffled([match.pile, ...known.slice(1)].flat(), seeded(options.seed));
        const table = {
          ...match.table,
          known: known.map((hand, seat) => (seat === 0 ? hand : hidden.splice(0, hand.length))),
          challenge: challenge && { ...challenge, isBluff: !challenge.isBluff },
          after: after.card && after.seat !== 0 ? { ...after, card: 'joker' } : after,
        };
        const seen = (it) => [
          viewMatch(it, 'Ada'),
          ...['5 red Ada', '5 red Ben', 'challenge Ada', 'challenge Ada won', 'hand Ben'].map(
            (action) => takeAction(it, 'Ada', action, Math.random).refusal,
          ),
        ];
        expect(JSON.stringify(seen({ ...match, table, pile: hidden }))).toBe(
          JSON.stringify(seen(match)),
        );
      }
    }, 60));

  it('the events account for every card drawn, and show no hand', () =>
    forAll(async (options) => {
      let counts;
      for (const { match, events } of wander(
        { ...options, rules: options.rules.slice(0, 3) },
        150,
      )) {
        for (const { kind, player, count, cards } of events) {
          if (kind === 'dealt') counts = Array(options.players).fill(options.cards);
          if (kind === 'drew') counts[NAMES.indexOf(player)] += count;
          if (kind === 'played') counts[NAMES.indexOf(player)]--;
          if (kind === 'received') counts[NAMES.indexOf(player)] = cards;
        }
        expect(viewMatch(match).players.map(({ cards }) => cards)).toEqual(counts);
        expect(events.filter(({ hand }) => hand)).toEqual([]);
      }
    }, 80));
});

it('any name that it seats is read back from its log', () => {
  const tricky = [
    'two',
    '4',
    '+4',
    'red',
    'wild',
    'draw',
    'hand',
    'cards',
    'rules',
    'players',
    'a#',
    'ß',
  ];
  const anyName = fc.oneof(fc.constantFrom(...tricky), fc.string({ unit: 'binary', maxLength: 3 }));
  fc.assert(
    fc.property(fc.array(anyName, { minLength: 2, maxLength: 3 }), (names) => {
      const random = seeded(1);
      let update = dealMatch(names, random, { rules: ['seven-zero', 'play-drawn'], cards: 3 });
      if (!update.ok) return expect(update.refusal.code).toMatch(/-name$/);
      const lines = [];
      for (
        let next;
        lines.push(...update.value.lines),
          (next = nextBotAction(update.value.match, () => createBot(random)));
      )
        update = takeAction(update.value.match, next.player, next.action, random);
      const { steps, error } = replayMatch(lines.join('\n'));
      expect([error, steps.at(-1).table]).toEqual([null, update.value.match.table]);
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

describe('a +4', () => {
  const isAnswered = ({ match }) => match.answering !== null;
  const { match } = [...wander({ players: 3, seed: 5, rules: [] }, 999)].find(isAnswered);
  const { turn, penalty, players } = viewMatch(match);
  const other = players.find(({ name }) => name !== turn).name;
  const take = (name, action) => takeAction(match, name, action, Math.random);

  it('is in no hand until it is answered', () => {
    const cards = (it) => viewMatch(it, turn).you.hand.length;
    const { match: after, events } = take(turn, `ACCEPT ${turn.toLowerCase()}`).value;
    expect([penalty, cards(after) - cards(match)]).toEqual([4, 4]);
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
  ])('holds the table up (%#)', (name, action, code) => {
    expect(take(name, action).refusal.code).toBe(code);
    expect(dealRound(match, Math.random).refusal.code).toBe('already-dealt');
  });
});

it('a bot that gives no legal action takes its first, and people are waited for', () => {
  const { match } = dealMatch(['Ada', 'Ben'], seeded(1)).value;
  const { turn } = viewMatch(match);
  const action = viewMatch(match, turn).you.actions[0];
  expect(nextBotAction(match, () => () => 'cheat')).toEqual({
    player: turn,
    action,
    isFallback: true,
  });
  const taking = ({ you }) => you.actions.shift();
  expect(nextBotAction(match, () => taking)).toEqual({ player: turn, action });
  expect(nextBotAction(match, () => undefined)).toBeUndefined();
});

it('bots play a whole match with every kind of line, and the first player moves on', () => {
  const rules = RULE_SETS.at(-1);
  const { log } = simulateMatch({ random: seeded(3), players: 3, rules, points: 2500 });
  const { steps } = replayMatch(log);
  const told = steps.flatMap(({ events }) => events.map(describeEvent)).join('\n');
  expect(steps.filter(({ fault }) => fault)).toEqual([]);
  expect(log.match(/^round \w+/gm).slice(0, 3)).toEqual([
    'round Bob',
    'round Carol',
    'round Alice',
  ]);
  for (const words of ['calls UNO', 'catches', 'a bluff', 'was fair', 'swaps', 'wins the match'])
    expect(told).toContain(words);
  expect(() => simulateMatch({ random: seeded(3), points: 0 })).toThrow(RangeError);
});
