import fc from 'fast-check';
import { reader, seeded } from '../../test/notation.js';
import { playAtRandom } from '../../test/random-play.js';
import { RULE_SETS } from '../../test/rule-sets.js';
import { anyTable, NAMES } from '../../test/tables.js';
import { checkLog, COLOURS, DECK, FACES, takeAction, viewMatch } from '../index.js';
import { shuffled } from './random.js';

const forAnyTable = (check, numRuns) =>
  fc.assert(fc.property(anyTable, check), { numRuns: runs(numRuns) });

const SORTED_DECK = DECK.toSorted().join();

// The next two checks run many thousands of times. They throw, because `expect` is slow.

function assertWholeDeck({ pile, discards, table }) {
  const cards = [pile, discards, ...table.known].flat();
  if (cards.sort().join() !== SORTED_DECK) throw new Error('the cards are not one whole deck');
}

/** Calling UNO and catching a player do not count, because they do not move the round on. */
function assertPlayerCanMove(match) {
  const { turn, status } = viewMatch(match);
  if (status !== 'playing') return;
  const moves = viewMatch(match, turn).you.actions.filter(
    (action) => !/^(uno|caught)/.test(action),
  );
  if (moves.length === 0) throw new Error(`${turn} cannot move`);
}

/** Every action that a player could ask for, legal or not. */
const allActionsOf = (name, names) => [
  ...FACES.flatMap((face) => COLOURS.map((colour) => `${face} ${colour} ${name}`)),
  ...['draw', 'pass', 'uno', 'accept', 'challenge'].map((kind) => `${kind} ${name}`),
  ...names.flatMap((other) => [`swap ${name} ${other}`, `caught ${other}`]),
];

/**
 * Changes what Ada, in seat 0, cannot see: the other cards, a bluff, and the card that a rival
 * drew.
 */
function withSecretsChanged(match, random) {
  const { known, challenge, after } = match.table;
  const hidden = shuffled([match.pile, ...known.slice(1)].flat(), random);
  const table = {
    ...match.table,
    known: known.map((hand, seat) => (seat === 0 ? hand : hidden.splice(0, hand.length))),
    challenge: challenge && { ...challenge, isBluff: !challenge.isBluff },
    after: after.card && after.seat !== 0 ? { ...after, card: 'joker' } : after,
  };
  return { ...match, table, pile: hidden };
}

function seenByAda(match) {
  const actions = ['5 red Ada', '5 red Ben', 'challenge Ada', 'challenge Ada won', 'hand Ben'];
  const refusals = actions.map((action) => takeAction(match, 'Ada', action, Math.random).refusal);
  return JSON.stringify({ view: viewMatch(match, 'Ada'), refusals });
}

describe('at any table, under any rules,', () => {
  it('no card is lost, someone can always move, and the log has no fault and the same scores', async () => {
    for (const [i, options] of fc.sample(anyTable, RULE_SETS.length).entries()) {
      const updates = playAtRandom({ ...options, rules: RULE_SETS[i] }, 100);
      for (const { match } of updates) {
        assertWholeDeck(match);
        assertPlayerCanMove(match);
      }
      const report = await checkLog(reader(updates.flatMap(({ lines }) => lines).join('\n')));
      const { players } = viewMatch(updates.at(-1).match);
      expect(report.faults).toEqual([]);
      expect(report.scores).toEqual(players.map(({ name, points }) => ({ player: name, points })));
    }
  });

  it("the dealer accepts exactly the actions that a player's view lists", () =>
    forAnyTable((options) => {
      const names = NAMES.slice(0, options.players);
      const everyThirdUpdate = playAtRandom(options, 120).filter((_, i) => i % 3 === 0);
      for (const { match } of everyThirdUpdate) {
        for (const name of names.slice(0, 3)) {
          const accepted = allActionsOf(name, names).filter(
            (action) => takeAction(match, name, action, Math.random).ok,
          );
          expect(accepted.sort()).toEqual(viewMatch(match, name).you.actions.toSorted());
        }
      }
    }, 60));

  it('a match that is stored as JSON after every action plays the same', () =>
    forAnyTable((options) => {
      const reloaded = playAtRandom(options, 100, (match) => JSON.parse(JSON.stringify(match)));
      expect(JSON.stringify(reloaded)).toBe(JSON.stringify(playAtRandom(options, 100)));
    }, 50));

  it("a player's view and refusals do not depend on what is hidden from them", () =>
    forAnyTable((options) => {
      for (const { match } of playAtRandom(options, 60)) {
        // Once the round is won, every hand is shown.
        if (match.table.winner !== null) continue;
        expect(seenByAda(withSecretsChanged(match, seeded(options.seed)))).toBe(seenByAda(match));
      }
    }, 60));

  it("the events are enough to count every player's cards, and they show no hand", () =>
    forAnyTable((options) => {
      const updates = playAtRandom({ ...options, rules: options.rules.slice(0, 3) }, 150);
      let handSizes;
      for (const { match, events } of updates) {
        for (const { kind, player, count, cards } of events) {
          const seat = NAMES.indexOf(player);
          if (kind === 'dealt') handSizes = Array(options.players).fill(options.cards);
          if (kind === 'drew') handSizes[seat] += count;
          if (kind === 'played') handSizes[seat]--;
          if (kind === 'received') handSizes[seat] = cards;
        }
        expect(viewMatch(match).players.map(({ cards }) => cards)).toEqual(handSizes);
        expect(events.filter(({ hand }) => hand)).toEqual([]);
      }
    }, 80));
});
