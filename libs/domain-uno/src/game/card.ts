export const COLOURS = ['red', 'green', 'blue', 'yellow'] as const;
const NUMBERS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'] as const;
export const FACES = [...NUMBERS, '+2', 'skip', 'reverse', 'joker', '+4'] as const;

/** One of the four colours. */
export type Colour = (typeof COLOURS)[number];

/** What a card shows: a number or an action. */
export type Face = (typeof FACES)[number];

/** A card as played. On `joker` and `+4` the colour is the one called. */
export interface Card {
  readonly face: Face;
  readonly colour: Colour;
}

export const DECK_SIZE = 108;
export const HAND_SIZE = 7;

export const isWild = (card: Card): boolean => card.face === 'joker' || card.face === '+4';

export const isNumber = (card: Card): boolean => NUMBERS.some((face) => face === card.face);

/** Whether two cards are copies of each other. The colour called on a wild is not part of it. */
export const areTwins = (a: Card, b: Card): boolean =>
  a.face === b.face && (a.colour === b.colour || isWild(a));

export const matches = (card: Card, top: Card): boolean =>
  card.colour === top.colour || card.face === top.face || isWild(card);

/** How many cards this one makes the next player draw. */
export function penaltyOf(card: Card): number {
  if (card.face === '+2') return 2;
  return card.face === '+4' ? 4 : 0;
}

export function copiesInDeck(card: Card): number {
  if (isWild(card)) return 4;
  return card.face === '0' ? 1 : 2;
}

/** Writes a card as a log does: `7 red`. */
export const formatCard = (card: Card): string => `${card.face} ${card.colour}`;
