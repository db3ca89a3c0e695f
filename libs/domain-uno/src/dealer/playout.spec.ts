import fc from 'fast-check';
import { seeded } from '../../test/notation.js';
import { anyTable, NAMES } from '../../test/tables.js';
import { createBot, dealMatch, dealRound, Playout, takeAction, viewMatch } from '../index.js';

const dealt = (seed = 1, options) => Playout.deal(['Ada', 'Ben'], seeded(seed), options).value;

function playRound(playout) {
  while (playout.turn !== null) playout.apply(playout.legalActions()[0]);
  return playout;
}

it('a playout and the pure functions play the same, action for action', () => {
  fc.assert(
    fc.property(anyTable, (options) => {
      const names = NAMES.slice(0, options.players);
      const [random, choose] = [seeded(options.seed), seeded(options.seed + 1)];
      const record = { lines: [], events: [] };
      const recorded = Playout.deal(names, seeded(options.seed), options, record).value;
      const silent = Playout.deal(names, seeded(options.seed), options).value;
      let update = dealMatch(names, random, options);
      for (let i = 0; i < 80 && update.ok; i++) {
        const { match, lines, events } = update.value;
        const told = { lines: record.lines.splice(0), events: record.events.splice(0) };
        expect(JSON.stringify([recorded.snapshot(), silent.snapshot(), told])).toBe(
          JSON.stringify([match, match, { lines, events }]),
        );

        const views = names.map((name) => viewMatch(match, name));
        const listed = views.flatMap(({ you }) => you.choices.map((it) => [you.name, it]));
        const legal = names.flatMap((name) => silent.legalActions(name));
        const inWords = (choices) =>
          choices.map((it) => JSON.stringify({ ...it, action: undefined })).sort();
        expect(inWords(legal)).toEqual(inWords(listed.map(([, choice]) => choice)));
        expect([silent.turn, silent.winner]).toEqual([views[0].turn, views[0].winner]);

        const [name, choice] = listed[Math.floor(choose() * listed.length)] ?? [];
        update = name ? takeAction(match, name, choice.action, random) : dealRound(match, random);
        for (const playout of update.ok ? [recorded, silent] : [])
          if (name) playout.apply({ ...choice, action: undefined });
          else playout.dealRound();
      }
    }),
    { numRuns: runs(60) },
  );
});

it('a clone, a snapshot and the match that it began from are left alone by later play', () => {
  const { match } = dealMatch(['Ada', 'Ben'], seeded(1)).value;
  const before = JSON.stringify(match);
  const playout = new Playout(match, seeded(2));
  const [clone, snapshot] = [playout.clone(seeded(2)), playout.snapshot()];
  playRound(playout);
  for (const each of [match, snapshot, clone.snapshot()]) expect(JSON.stringify(each)).toBe(before);
  expect(clone.view('ada')).toEqual(viewMatch(match, 'Ada'));
  expect(playRound(clone).view()).toEqual(playout.view());
});

it.each([
  [{ kind: 'draw', player: 'Ben' }, 'not-your-turn'],
  [{ kind: 'draw', player: 'Zed' }, 'unknown-player'],
  [{ kind: 'accept', player: 'Ada' }, 'cannot-challenge'],
  [{ kind: 'caught', player: 'Ada', by: 'Ben' }, 'cannot-catch'],
])('refuses %j, and changes nothing', (choice, code) => {
  const playout = dealt(2);
  const { code: found, message } = playout.check(choice);
  expect(found).toBe(code);
  expect(() => playout.apply(choice)).toThrow(new RangeError(message));
  expect(playout.snapshot()).toEqual(dealt(2).snapshot());
});

it('refuses what no player may ask, a deal out of time and a bad table', () => {
  const playout = dealt();
  expect(() => playout.apply({ kind: 'hand', player: 'Ada', cards: [] })).toThrow('found "hand"');
  const pink = { kind: 'play', player: 'Ada', card: { face: 'joker', colour: 'pink' } };
  expect(() => playout.apply(pink)).toThrow('expected a colour');
  expect(() => playout.dealRound()).toThrow('a round is under way');
  expect([playout.legalActions('Zed'), playRound(playout).legalActions()]).toEqual([[], []]);
  expect(Playout.deal(['Ada'], Math.random).refusal.code).toBe('too-few-players');
});

it("the house's bot keeps to a view's actions, where a team has cut them or left out the choices", () => {
  const view = dealt(2).view('Ada');
  const ask = (you) => createBot(seeded(1))({ ...view, you: { ...view.you, ...you } });
  expect(ask({})).not.toBe('draw Ada');
  expect(ask({ choices: undefined })).toBe(ask({}));
  expect(ask({ actions: ['draw Ada', 'nonsense'] })).toBe('draw Ada');
});
