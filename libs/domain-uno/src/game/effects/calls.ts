// What calling UNO, catching a player and challenging a `+4` do to the table.
import { handSizeAt, nameAt, seatAfter } from '../position-queries.js';
import { giveCards, withoutOne, announceWhoActs, type EffectContext } from './effect-context.js';

const CARDS_FOR_BEING_CAUGHT = 2;
const CARDS_FOR_LOST_CHALLENGE = 2;

export function callUno({ table, events }: EffectContext, seat: number): void {
  table.called = [...withoutOne(table.called, seat), seat];
  events?.push({ kind: 'called', player: nameAt(table, seat) });
}

export function penaliseCaughtPlayer(context: EffectContext, seat: number): void {
  const { table, events } = context;
  events?.push({ kind: 'caught', player: nameAt(table, seat) });
  giveCards(context, seat, CARDS_FOR_BEING_CAUGHT);
  table.catchable = withoutOne(table.catchable, seat);
  if (table.challenge?.accused === seat)
    table.challenge = { ...table.challenge, isSameHand: false };
  announceWhoActs(context);
}

/** The `+4` has already had its effect, so the outcome of a challenge corrects that effect. */
export function settleChallenge(
  context: EffectContext,
  seat: number,
  outcome: 'won' | 'lost',
): void {
  const { table, events } = context;
  const { accused, dealt } = table.challenge!;
  const player = nameAt(table, seat);
  events?.push({ kind: 'challenged', player, accused: nameAt(table, accused), outcome });
  if (outcome === 'won') {
    table.hands[seat]! -= dealt;
    table.drawPile += dealt;
    giveCards(context, accused, dealt + table.penalty);
    events?.push({ kind: 'gave-back', player, count: dealt, cards: handSizeAt(table, seat) });
    table.turn = seat;
  } else {
    giveCards(context, seat, table.penalty + CARDS_FOR_LOST_CHALLENGE);
    table.turn = seatAfter(table, seat, table.direction);
  }
  table.penalty = 0;
  table.challenge = null;
  table.after = { kind: 'challenge', seat };
  announceWhoActs(context);
}
