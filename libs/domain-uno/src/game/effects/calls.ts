// What calling, catching and challenging do.
import { handSizeAt, nameAt, seatAfter } from '../position-queries.js';
import { giveCards, withoutOne, announceWhoActs, type EffectContext } from './effect-context.js';

const CAUGHT_CARDS = 2;
const LOST_CHALLENGE_CARDS = 2;

export function callUno({ table, events }: EffectContext, seat: number): void {
  table.called = [...withoutOne(table.called, seat), seat];
  events?.push({ kind: 'called', player: nameAt(table, seat) });
}

export function penaliseCaughtPlayer(core: EffectContext, seat: number): void {
  const { table, events } = core;
  events?.push({ kind: 'caught', player: nameAt(table, seat) });
  giveCards(core, seat, CAUGHT_CARDS);
  table.catchable = withoutOne(table.catchable, seat);
  if (table.challenge?.accused === seat)
    table.challenge = { ...table.challenge, isSameHand: false };
  announceWhoActs(core);
}

export function settleChallenge(core: EffectContext, seat: number, outcome: 'won' | 'lost'): void {
  const { table, events } = core;
  const { accused, dealt } = table.challenge!;
  const player = nameAt(table, seat);
  events?.push({ kind: 'challenged', player, accused: nameAt(table, accused), outcome });
  if (outcome === 'won') {
    table.hands[seat]! -= dealt;
    table.drawPile += dealt;
    giveCards(core, accused, dealt + table.penalty);
    events?.push({ kind: 'gave-back', player, count: dealt, cards: handSizeAt(table, seat) });
    table.turn = seat;
  } else {
    giveCards(core, seat, table.penalty + LOST_CHALLENGE_CARDS);
    table.turn = seatAfter(table, seat, table.direction);
  }
  table.penalty = 0;
  table.challenge = null;
  table.after = { kind: 'challenge', seat };
  announceWhoActs(core);
}
