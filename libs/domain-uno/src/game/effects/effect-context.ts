// What every effect works on, and the steps that several effects share.
import type { GameEvent } from '../events.js';
import { cardsLeftToDraw } from '../known-cards.js';
import type { MutablePosition } from '../mutable-position.js';
import { handSizeAt, nameAt } from '../position-queries.js';
import type { Rulebook } from '../rules/rulebook.js';

/** An empty list of seats. */
export const NOBODY: readonly number[] = [];

export interface EffectContext {
  readonly table: MutablePosition;
  readonly rules: Rulebook;
  /** An effect adds what happens to this list. It is undefined if the caller wants no events. */
  readonly events: GameEvent[] | undefined;
}

/** The list without the first copy of an item. */
export function withoutOne<T>(list: readonly T[], item: T): readonly T[] {
  const index = list.indexOf(item);
  return index < 0 ? list : list.filter((_, i) => i !== index);
}

/** Gives unknown cards to a seat, or fewer if the deck runs out. Returns how many it gave. */
export function giveCards(context: EffectContext, seat: number, wanted: number): number {
  const { table, events, rules } = context;
  const count = rules.runsShort(table, wanted) ? cardsLeftToDraw(table) : wanted;
  table.hands[seat]! += count;
  table.drawPile -= count;
  // A call of UNO lasts only until the hand grows.
  if (count > 0) table.called = withoutOne(table.called, seat);
  events?.push({
    kind: 'drew',
    player: nameAt(table, seat),
    count,
    cards: handSizeAt(table, seat),
  });
  return count;
}

/** After a card, a draw or a pass, it is too late to catch a player or to challenge a `+4`. */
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
