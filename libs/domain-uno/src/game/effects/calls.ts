// What calling, catching and challenging do.
import { handAt, nameAt, seatAfter } from '../situation.js';
import { deal, except, sayWhoPlays, type InPlay } from './in-play.js';

const CAUGHT_CARDS = 2;
const LOST_CHALLENGE_CARDS = 2;

export function call({ table, events }: InPlay, seat: number): void {
  table.called = [...except(table.called, seat), seat];
  events?.push({ kind: 'called', player: nameAt(table, seat) });
}

export function punish(core: InPlay, seat: number): void {
  const { table, events } = core;
  events?.push({ kind: 'caught', player: nameAt(table, seat) });
  deal(core, seat, CAUGHT_CARDS);
  table.catchable = except(table.catchable, seat);
  if (table.challenge?.accused === seat)
    table.challenge = { ...table.challenge, isSameHand: false };
  sayWhoPlays(core);
}

export function settleChallenge(core: InPlay, seat: number, outcome: 'won' | 'lost'): void {
  const { table, events } = core;
  const { accused, dealt } = table.challenge!;
  const player = nameAt(table, seat);
  events?.push({ kind: 'challenged', player, accused: nameAt(table, accused), outcome });
  if (outcome === 'won') {
    table.hands[seat]! -= dealt;
    table.drawPile += dealt;
    deal(core, accused, dealt + table.penalty);
    events?.push({ kind: 'gave-back', player, count: dealt, cards: handAt(table, seat) });
    table.turn = seat;
  } else {
    deal(core, seat, table.penalty + LOST_CHALLENGE_CARDS);
    table.turn = seatAfter(table, seat, table.direction);
  }
  table.penalty = 0;
  table.challenge = null;
  table.after = { kind: 'challenge', seat };
  sayWhoPlays(core);
}
