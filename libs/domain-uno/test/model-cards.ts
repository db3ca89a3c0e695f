// What the model in model.ts knows about cards. A card in a hand is a string: `7 red`, `joker` or
// `+4`.

export const COLOURS = ['red', 'green', 'blue', 'yellow'];
export const DECK_SIZE = 108;

export const isWild = (face) => face === 'joker' || face === '+4';

/** A played card as it was in the hand, where a wild has no colour. */
export const heldAs = ({ face, colour }) => (isWild(face) ? face : `${face} ${colour}`);

export function copiesInDeck(card) {
  if (isWild(card)) return 4;
  return card.startsWith('0') ? 1 : 2;
}

export function pointsOf(card) {
  if (isWild(card)) return 50;
  return /^\d/.test(card) ? Number(card[0]) : 20;
}

export const countIn = (cards, card) => cards.filter((other) => other === card).length;
