/** The four colours. */
export const COLOURS = ['red', 'green', 'blue', 'yellow'] as const;
const NUMBERS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'] as const;
/** Every face, with the numbers first. */
export const FACES = [...NUMBERS, '+2', 'skip', 'reverse', 'joker', '+4'] as const;

/** One of the four colours. */
export type Colour = (typeof COLOURS)[number];

/** What a card shows: a number or an action. */
export type Face = (typeof FACES)[number];

/** A card as it is played. On a wild (`joker` or `+4`), the colour is the one that was called. */
export interface Card {
  readonly face: Face;
  readonly colour: Colour;
}

/**
 * A card in a hand, as a log writes it: `7 red` or `joker`. A wild has no colour until it is
 * played.
 */
export type HeldCard = `${Exclude<Face, 'joker' | '+4'>} ${Colour}` | 'joker' | '+4';

export const DECK_SIZE = 108;
export const HAND_SIZE = 7;

export const isWild = (card: Card): boolean => card.face === 'joker' || card.face === '+4';

/** Only the faces 0 to 9 are one character long. */
export const isNumber = (card: Card): boolean => card.face.length === 1;

/** Whether two cards are copies of each other. The colour called on a wild does not count. */
export const areTwins = (a: Card, b: Card): boolean =>
  a.face === b.face && (a.colour === b.colour || isWild(a));

/** Whether a card may be played on the top card. */
export const matches = (card: Card, top: Card): boolean =>
  card.colour === top.colour || card.face === top.face || isWild(card);

/** How many cards the next player must draw after a card with this effect. */
export function penaltyOf(effect: Face | 'none'): number {
  if (effect === '+2') return 2;
  return effect === '+4' ? 4 : 0;
}

export function copiesInDeck(card: Card): number {
  if (isWild(card)) return 4;
  return card.face === '0' ? 1 : 2;
}

/** Writes a card as a log does: `7 red`. */
export const formatCard = (card: Card): string => `${card.face} ${card.colour}`;

export const formatCardCount = (count: number): string => `${count} card${count === 1 ? '' : 's'}`;

/** Every card that can be played, with each wild once for each colour. The objects are shared. */
export const ALL_CARDS: readonly Card[] = COLOURS.flatMap((colour) =>
  FACES.map((face) => Object.freeze({ face, colour })),
);

export const cardOf = (face: Face, colour: Colour): Card =>
  ALL_CARDS[COLOURS.indexOf(colour) * FACES.length + FACES.indexOf(face)]!;

const HELD_CARDS = new Map(
  ALL_CARDS.map((card) => [card, (isWild(card) ? card.face : formatCard(card)) as HeldCard]),
);

/** The card that leaves a hand when this card is played. */
export const heldAs = (card: Card): HeldCard =>
  // A card that comes from JSON or from a team's code is not one of the shared `ALL_CARDS`.
  HELD_CARDS.get(card) ?? HELD_CARDS.get(cardOf(card.face, card.colour))!;

const WAYS_TO_LAY = new Map<HeldCard, readonly Card[]>();
for (const [card, held] of HELD_CARDS)
  WAYS_TO_LAY.set(held, [...(WAYS_TO_LAY.get(held) ?? []), card]);

/**
 * The ways to play a card from a hand: one way for most cards, and one for each colour for a wild.
 */
export const waysToLay = (held: HeldCard): readonly Card[] => WAYS_TO_LAY.get(held)!;

export const isHeldCard = (text: string): text is HeldCard => WAYS_TO_LAY.has(text as HeldCard);

/** The colour of a card in a hand. A wild has none. */
export function colourOfHeld(held: HeldCard): Colour | undefined {
  const card = waysToLay(held)[0]!;
  return isWild(card) ? undefined : card.colour;
}

const SORT_ORDER: readonly HeldCard[] = [
  ...ALL_CARDS.filter((card) => !isWild(card)).map(heldAs),
  'joker',
  '+4',
];

/** The 108 cards, sorted as a hand is: by colour and then by face, with the wilds last. */
export const DECK: readonly HeldCard[] = SORT_ORDER.flatMap((held) =>
  Array<HeldCard>(copiesInDeck(waysToLay(held)[0]!)).fill(held),
);

const RANKS = new Map(SORT_ORDER.map((held, rank) => [held, rank]));

export const sortHand = (hand: readonly HeldCard[]): HeldCard[] =>
  hand.toSorted((a, b) => RANKS.get(a)! - RANKS.get(b)!);

/**
 * What a card left in a hand scores: a number scores its face, an action card 20, and a wild 50.
 */
export function pointsOf(card: Card | HeldCard): number {
  const played = typeof card === 'string' ? waysToLay(card)[0]! : card;
  if (isWild(played)) return 50;
  return isNumber(played) ? Number(played.face) : 20;
}
