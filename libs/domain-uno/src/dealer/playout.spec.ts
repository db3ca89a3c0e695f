import fc from 'fast-check';
import { seeded } from '../../test/notation.js';
import { anyTable, NAMES } from '../../test/tables.js';
import { createBot, dealMatch, dealRound, Playout, takeAction, viewMatch } from '../index.js';

const dealPlayout = (seed = 1, options) =>
  Playout.deal(['Ada', 'Ben'], seeded(seed), options).value;

function finishRound(playout) {
  while (playout.turn !== null) playout.apply(playout.legalActions()[0]);
  return playout;
}

/** A view's choice has its text in `action` too, which a playout's choice does not. */
const withoutText = (choice) => ({ ...choice, action: undefined });

const sortedAsJson = (choices) =>
  choices.map((choice) => JSON.stringify(withoutText(choice))).sort();

const expectSameJson = (actual, expected) =>
  expect(JSON.stringify(actual)).toBe(JSON.stringify(expected));

it('a playout plays the same as the pure functions, with or without a record', () => {
  fc.assert(
    fc.property(anyTable, (options) => {
      const names = NAMES.slice(0, options.players);
      const dealerRandom = seeded(options.seed);
      const playerRandom = seeded(options.seed + 1);
      const record = { lines: [], events: [] };
      const recorded = Playout.deal(names, seeded(options.seed), options, record).value;
      const unrecorded = Playout.deal(names, seeded(options.seed), options).value;
      const playouts = [recorded, unrecorded];

      let result = dealMatch(names, dealerRandom, options);
      for (let i = 0; i < 80 && result.ok; i++) {
        const { match, lines, events } = result.value;
        for (const playout of playouts) expectSameJson(playout.snapshot(), match);
        // `splice` empties the record, so that it holds one action at a time.
        expectSameJson(record.lines.splice(0), lines);
        expectSameJson(record.events.splice(0), events);

        const views = names.map((name) => viewMatch(match, name));
        const listed = views.flatMap(({ you }) =>
          you.choices.map((choice) => ({ name: you.name, choice })),
        );
        const legal = names.flatMap((name) => unrecorded.legalActions(name));
        expect(sortedAsJson(legal)).toEqual(sortedAsJson(listed.map(({ choice }) => choice)));
        expect(unrecorded.turn).toBe(views[0].turn);
        expect(unrecorded.winner).toBe(views[0].winner);

        const picked = listed[Math.floor(playerRandom() * listed.length)];
        if (picked) {
          result = takeAction(match, picked.name, picked.choice.action, dealerRandom);
          for (const playout of playouts) playout.apply(withoutText(picked.choice));
        } else {
          result = dealRound(match, dealerRandom);
          if (result.ok) for (const playout of playouts) playout.dealRound();
        }
      }
    }),
    { numRuns: runs(60) },
  );
});

it('later play does not change a clone, a snapshot, or the match that the playout started from', () => {
  const { match } = dealMatch(['Ada', 'Ben'], seeded(1)).value;
  const before = JSON.stringify(match);
  const playout = new Playout(match, seeded(2));
  const clone = playout.clone(seeded(2));
  const snapshot = playout.snapshot();
  finishRound(playout);
  for (const copy of [match, snapshot, clone.snapshot()]) expect(JSON.stringify(copy)).toBe(before);
  expect(clone.view('ada')).toEqual(viewMatch(match, 'Ada'));
  expect(finishRound(clone).view()).toEqual(playout.view());
});

it.each([
  [{ kind: 'draw', player: 'Ben' }, 'not-your-turn'],
  [{ kind: 'draw', player: 'Zed' }, 'unknown-player'],
  [{ kind: 'accept', player: 'Ada' }, 'cannot-challenge'],
  [{ kind: 'caught', player: 'Ada', by: 'Ben' }, 'cannot-catch'],
])('refuses %j, and changes nothing', (choice, code) => {
  const playout = dealPlayout(2);
  const refusal = playout.check(choice);
  expect(refusal.code).toBe(code);
  expect(() => playout.apply(choice)).toThrow(new RangeError(refusal.message));
  expect(playout.snapshot()).toEqual(dealPlayout(2).snapshot());
});

it('throws for a malformed choice, and for a deal in the middle of a round', () => {
  const playout = dealPlayout();
  expect(() => playout.apply({ kind: 'hand', player: 'Ada', cards: [] })).toThrow('found "hand"');
  const pink = { kind: 'play', player: 'Ada', card: { face: 'joker', colour: 'pink' } };
  expect(() => playout.apply(pink)).toThrow('expected a colour');
  expect(() => playout.dealRound()).toThrow('a round is under way');
});

it('lists no action for a stranger, or after the round', () => {
  const playout = dealPlayout();
  expect(playout.legalActions('Zed')).toEqual([]);
  expect(finishRound(playout).legalActions()).toEqual([]);
});

it('refuses to deal to one player', () => {
  expect(Playout.deal(['Ada'], Math.random).refusal.code).toBe('too-few-players');
});

it("the default bot picks from a view's actions, even if a team has filtered them or removed the choices", () => {
  const view = dealPlayout(2).view('Ada');
  const ask = (you) => createBot(seeded(1))({ ...view, you: { ...view.you, ...you } });
  expect(ask({})).not.toBe('draw Ada');
  expect(ask({ choices: undefined })).toBe(ask({}));
  expect(ask({ actions: ['draw Ada', 'nonsense'] })).toBe('draw Ada');
});
