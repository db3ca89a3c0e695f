import type { Card, HeldCard } from './card.js';
import type { Position } from './position.js';

/**
 * A position that the core changes in place. The three lists named here are changed in place too.
 * The value of any other field is only ever replaced, so copies of the position can share it.
 */
export type MutablePosition = { -readonly [Key in keyof Position]: Position[Key] } & {
  hands: number[];
  known: (readonly HeldCard[])[];
  discards: Card[];
};

/**
 * Copies a position. Each field is listed, so that every copy has the same fields in the same
 * order, whatever object it was made from.
 */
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
  // The list stops changing once the first draw pile has run out, so later copies can share it.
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
