// What all the effects share.
import type { HeldCard } from '../card.js';
import type { GameEvent } from '../events.js';
import { cardsLeftToDraw } from '../known-cards.js';
import type { MutablePosition } from '../mutable-position.js';
import type { Rulebook } from '../rules/built-in-rules.js';
import { nameAt } from '../position-queries.js';

export const NOBODY: readonly number[] = [];

/** What an effect works on. Events are made only where there is a list to take them. */
export interface EffectContext {
  readonly table: MutablePosition;
  readonly rules: Rulebook;
  readonly events: GameEvent[] | undefined;
}

export function withoutOne<T extends number | HeldCard>(list: readonly T[], item: T): readonly T[] {
  const at = list.length > 0 ? list.indexOf(item) : -1;
  if (at < 0) return list;
  // Several times quicker than `toSpliced` or `filter`, on lists this short.
  const rest = new Array<T>(list.length - 1);
  for (let i = 0; i < rest.length; i++) rest[i] = list[i < at ? i : i + 1]!;
  return rest;
}

/** Deals unknown cards to a seat, or as many as are left, and counts them. */
export function giveCards(
  { table, events, rules }: EffectContext,
  seat: number,
  owed: number,
): number {
  const count = rules.runsShort(table, owed) ? cardsLeftToDraw(table) : owed;
  const cards = (table.hands[seat]! += count);
  table.drawPile -= count;
  if (count > 0) table.called = withoutOne(table.called, seat);
  events?.push({ kind: 'drew', player: nameAt(table, seat), count, cards });
  return count;
}

/** A card, a draw or a pass ends the chance to catch or to challenge. */
export function endCatchesAndChallenge(table: MutablePosition): void {
  table.catchable = NOBODY;
  table.challenge = null;
}

export function announceWhoActs({ table, events }: EffectContext): void {
  events?.push(
    table.swapper === null
      ? { kind: 'turn', player: nameAt(table, table.turn) }
      : { kind: 'swap-owed', player: nameAt(table, table.swapper) },
  );
}
