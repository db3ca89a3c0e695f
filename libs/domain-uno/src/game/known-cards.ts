// A hand is some known cards and some unknown ones.
import { colourOfHeld, DECK_SIZE, type Colour, type HeldCard } from './card.js';
import { handSizeAt } from './position-queries.js';
import type { Position } from './position.js';

export const NO_CARDS: readonly HeldCard[] = [];

export const knownCardsAt = (table: Position, seat: number): readonly HeldCard[] =>
  table.known[seat] ?? NO_CARDS;

export const isHandKnown = (table: Position, seat: number): boolean =>
  knownCardsAt(table, seat).length === handSizeAt(table, seat);

export function countCopies(card: HeldCard, cards: readonly HeldCard[]): number {
  let count = 0;
  for (let i = 0; i < cards.length; i++) if (cards[i] === card) count++;
  return count;
}

/** The cards of one list that another lacks, copy by copy. */
export function cardsNotIn(cards: readonly HeldCard[], others: readonly HeldCard[]): HeldCard[] {
  // Most programs show a hand in the order in which it was drawn.
  let same = 0;
  while (same < others.length && others[same] === cards[same]) same++;
  if (same === others.length) return cards.slice(same);
  const copies = new Map<HeldCard, number>();
  for (const card of others) copies.set(card, (copies.get(card) ?? 0) + 1);
  return cards.filter((card) => {
    const left = copies.get(card) ?? 0;
    copies.set(card, left - 1);
    return left <= 0;
  });
}

/** How many cards of one deck are in no hand and not on top. */
export function cardsLeftToDraw({ hands }: Position): number {
  let left = DECK_SIZE - 1;
  for (let seat = 0; seat < hands.length; seat++) left -= hands[seat]!;
  return Math.max(left, 0);
}

/** Whether a seat holds a card of this colour; null if its known cards do not settle that. */
export function holdsColour(table: Position, seat: number, colour: Colour): boolean | null {
  if (knownCardsAt(table, seat).some((card) => colourOfHeld(card) === colour)) return true;
  return isHandKnown(table, seat) ? false : null;
}
