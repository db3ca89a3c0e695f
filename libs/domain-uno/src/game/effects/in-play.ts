// What all the effects share.
import type { HeldCard } from '../card.js';
import type { GameEvent } from '../events.js';
import { cardsLeft } from '../known-cards.js';
import type { LiveTable } from '../live-table.js';
import type { Rulebook } from '../rules/rules.js';
import { nameAt } from '../situation.js';

export const NOBODY: readonly number[] = [];

/** What an effect works on. Events are made only where there is a list to take them. */
export interface InPlay {
  readonly table: LiveTable;
  readonly rules: Rulebook;
  readonly events: GameEvent[] | undefined;
}

export function except<T extends number | HeldCard>(list: readonly T[], item: T): readonly T[] {
  const at = list.length > 0 ? list.indexOf(item) : -1;
  if (at < 0) return list;
  // Several times quicker than `toSpliced` or `filter`, on lists this short.
  const rest = new Array<T>(list.length - 1);
  for (let i = 0; i < rest.length; i++) rest[i] = list[i < at ? i : i + 1]!;
  return rest;
}

/** Deals unknown cards to a seat, or as many as are left, and counts them. */
export function deal({ table, events, rules }: InPlay, seat: number, owed: number): number {
  const count = rules.runsShort(table, owed) ? cardsLeft(table) : owed;
  const cards = (table.hands[seat]! += count);
  table.drawPile -= count;
  if (count > 0) table.called = except(table.called, seat);
  events?.push({ kind: 'drew', player: nameAt(table, seat), count, cards });
  return count;
}

/** A card, a draw or a pass ends the chance to catch or to challenge. */
export function playGoesOn(table: LiveTable): void {
  table.catchable = NOBODY;
  table.challenge = null;
}

export function sayWhoPlays({ table, events }: InPlay): void {
  events?.push(
    table.swapper === null
      ? { kind: 'turn', player: nameAt(table, table.turn) }
      : { kind: 'swap-owed', player: nameAt(table, table.swapper) },
  );
}
