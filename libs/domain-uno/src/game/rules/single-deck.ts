import type { LogAction } from '../action.js';
import { areTwins, copiesInDeck, DECK_SIZE, heldAs, waysToLay, type HeldCard } from '../card.js';
import {
  cardsLeftToDraw,
  cardsNotIn,
  countCopies,
  isHandKnown,
  knownCardsAt,
  NO_CARDS,
} from '../known-cards.js';
import type { Position } from '../position.js';
import { builtInRule } from './rule.js';

/** The only rule that counts cards, and so the only one that judges a `hand` line. */
export const singleDeck = builtInRule({
  name: 'single-deck',
  summary: 'No card is played more often than a 108-card deck holds it, until a reshuffle.',
  isOfficial: true,
  rarity: 'common',
  runsShort: (table, count) => cardsLeftToDraw(table) < count && canDealFromOneDeck(table),
  fault: {
    code: 'impossible-card',
    verdict: 'wrong card',
    applies: (table, seat, action) => findImpossibleCard(table, seat, action) !== undefined,
    describe({ table, seat, action }) {
      const card = findImpossibleCard(table, seat, action)!;
      const copies = copiesOf(card);
      const inDeck =
        copies === 1 ? `one ${card}, and it has` : `${copies} of ${card}, and they have`;
      const isShown = action.kind === 'hand' || table.known.some((hand) => hand.includes(card));
      const how = isShown ? 'played or shown' : 'played';
      return `a deck holds only ${inDeck} been ${how}; without the rule single-deck this would stand`;
    },
  },
});

const canDealFromOneDeck = ({ players, match }: Position): boolean =>
  players.length * match.handSize < DECK_SIZE;

const copiesOf = (card: HeldCard): number => copiesInDeck(waysToLay(card)[0]!);

/** A card that this action reveals, although every copy of it in the deck has been seen already. */
function findImpossibleCard(
  table: Position,
  seat: number,
  action: LogAction,
): HeldCard | undefined {
  const revealed = cardsRevealedBy(table, seat, action);
  return revealed.find(
    (card) => countCopies(card, revealed) + countSeenCopies(table, card) > copiesOf(card),
  );
}

/** The cards in an action that were not known before it. */
function cardsRevealedBy(table: Position, seat: number, action: LogAction): readonly HeldCard[] {
  const known = knownCardsAt(table, seat);
  if (action.kind === 'hand') return cardsNotIn(action.cards, known);
  if (action.kind !== 'play' || isHandKnown(table, seat)) return NO_CARDS;
  const card = heldAs(action.card);
  return known.includes(card) ? NO_CARDS : [card];
}

function countSeenCopies({ known, discards, drawPile }: Position, card: HeldCard): number {
  const inHands = known.reduce((sum, hand) => sum + countCopies(card, hand), 0);
  // Once the first pile has run out, the discards may have been shuffled back into it.
  if (drawPile <= 0) return inHands;
  const played = waysToLay(card)[0]!;
  return discards.reduce((sum, discard) => (areTwins(discard, played) ? sum + 1 : sum), inHands);
}
