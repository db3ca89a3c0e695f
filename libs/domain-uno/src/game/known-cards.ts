// The referee knows how many cards each player holds, but which cards only once a `hand` line has
// shown them. So a hand consists of some known cards and some unknown ones.
import { colourOfHeld, DECK_SIZE, type Colour, type HeldCard } from './card.js';
import { handSizeAt } from './position-queries.js';
import type { Position } from './position.js';

export const NO_CARDS: readonly HeldCard[] = [];

export const knownCardsAt = (table: Position, seat: number): readonly HeldCard[] =>
  table.known[seat] ?? NO_CARDS;

/** Whether every card in this seat's hand is known. */
export const isHandKnown = (table: Position, seat: number): boolean =>
  knownCardsAt(table, seat).length === handSizeAt(table, seat);

export const countCopies = (card: HeldCard, cards: readonly HeldCard[]): number =>
  cards.reduce((count, other) => (other === card ? count + 1 : count), 0);

/** The cards that remain after each of `others` has cancelled one copy in `cards`. */
export function cardsNotIn(cards: readonly HeldCard[], others: readonly HeldCard[]): HeldCard[] {
  // The usual case is quick: most programs show the old cards first, and the new ones after them.
  if (others.every((card, i) => card === cards[i])) return cards.slice(others.length);

  const copiesToCancel = new Map<HeldCard, number>();
  for (const card of others) copiesToCancel.set(card, (copiesToCancel.get(card) ?? 0) + 1);
  return cards.filter((card) => {
    const copies = copiesToCancel.get(card) ?? 0;
    copiesToCancel.set(card, copies - 1);
    return copies <= 0;
  });
}

/** How many cards of one deck are neither in a hand nor on top of the discard pile. */
export function cardsLeftToDraw({ hands }: Position): number {
  const inHands = hands.reduce((sum, size) => sum + size, 0);
  return Math.max(DECK_SIZE - 1 - inHands, 0);
}

/** Whether a seat holds a card of this colour. Null if its known cards cannot tell. */
export function holdsColour(table: Position, seat: number, colour: Colour): boolean | null {
  if (knownCardsAt(table, seat).some((card) => colourOfHeld(card) === colour)) return true;
  return isHandKnown(table, seat) ? false : null;
}
