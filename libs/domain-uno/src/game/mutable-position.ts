import type { Card, HeldCard } from './card.js';
import type { Position } from './table.js';

/**
 * A position that is played on in place. It owns these three lists. All else in it is replaced
 * rather than changed, and so can be shared with its copies.
 */
export type MutablePosition = { -readonly [Key in keyof Position]: Position[Key] } & {
  hands: number[];
  known: (readonly HeldCard[])[];
  discards: Card[];
};

// Spelt out, so that every table has one shape, whatever it was read from.
export const copyPosition = (table: Position): MutablePosition => ({
  rules: table.rules,
  players: table.players,
  hands: table.hands.slice(),
  top: table.top,
  direction: table.direction,
  turn: table.turn,
  winner: table.winner,
  penalty: table.penalty,
  drawPile: table.drawPile,
  // They are final once the first pile is spent, which in a long replay is nearly always.
  discards: table.drawPile > 0 ? table.discards.slice() : (table.discards as Card[]),
  last: table.last,
  after: table.after,
  known: table.known.slice(),
  called: table.called,
  catchable: table.catchable,
  challenge: table.challenge,
  swapper: table.swapper,
  match: table.match,
});
