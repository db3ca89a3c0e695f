import type { HeldCard } from '../card.js';
import type { GameEvent } from '../events.js';
import { cardsLeft } from '../hands.js';
import type { Rulebook } from '../rulebook.js';
import { nameAt, type Position } from '../table.js';

export const NOBODY: readonly number[] = [];

/** The next table while it is being made. Only `hands` is its own, and may change in place. */
export type Draft = { -readonly [Key in keyof Position]: Position[Key] } & { hands: number[] };

/** One legal action at work: the table that it is making, and what has happened so far. */
export interface Turn {
  readonly table: Draft;
  readonly events: GameEvent[];
  readonly rules: Rulebook;
}

// Spelt out, because a spread here took a third of the time on a long log.
export const draftOf = (table: Position): Draft => ({
  rules: table.rules,
  players: table.players,
  hands: table.hands.slice(),
  top: table.top,
  direction: table.direction,
  turn: table.turn,
  winner: table.winner,
  penalty: table.penalty,
  drawPile: table.drawPile,
  discards: table.discards,
  last: table.last,
  after: table.after,
  known: table.known,
  called: table.called,
  catchable: table.catchable,
  challenge: table.challenge,
  swapper: table.swapper,
  match: table.match,
});

export function except<T extends number | HeldCard>(list: readonly T[], item: T): readonly T[] {
  const at = list.length > 0 ? list.indexOf(item) : -1;
  return at < 0 ? list : list.filter((_, i) => i !== at);
}

/** Deals unknown cards to a seat, or as many as are left, and counts them. */
export function deal({ table, events, rules }: Turn, seat: number, owed: number): number {
  const count = rules.runsShort(table, owed) ? cardsLeft(table) : owed;
  const cards = (table.hands[seat]! += count);
  table.drawPile -= count;
  if (count > 0) table.called = except(table.called, seat);
  events.push({ kind: 'drew', player: nameAt(table, seat), count, cards });
  return count;
}

/** A card, a draw or a pass ends the chance to catch or to challenge. */
export function playGoesOn(table: Draft): void {
  table.catchable = NOBODY;
  table.challenge = null;
}

export function sayWhoPlays({ table, events }: Turn): void {
  events.push(
    table.swapper === null
      ? { kind: 'turn', player: nameAt(table, table.turn) }
      : { kind: 'swap-owed', player: nameAt(table, table.swapper) },
  );
}
