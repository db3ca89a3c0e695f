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

/**
 * The `+4` has already had its effect. If the challenge is won, its cards go from the challenger to
 * the accused. If it is lost, the challenger gets two more cards and loses the turn.
 */
export function settleChallenge(
  context: EffectContext,
  seat: number,
  outcome: 'won' | 'lost',
): void {
  const { table, events } = context;
  const { accused, dealt: alreadyGiven } = table.challenge!;
  const player = nameAt(table, seat);
  events?.push({ kind: 'challenged', player, accused: nameAt(table, accused), outcome });
  if (outcome === 'won') {
    table.hands[seat]! -= alreadyGiven;
    table.drawPile += alreadyGiven;
    giveCards(context, accused, alreadyGiven + table.penalty);
    events?.push({
      kind: 'gave-back',
      player,
      count: alreadyGiven,
      cards: handSizeAt(table, seat),
    });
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
