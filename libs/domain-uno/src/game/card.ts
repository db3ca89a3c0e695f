/** The four colours. */
export const COLOURS = ['red', 'green', 'blue', 'yellow'] as const;
const NUMBERS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'] as const;
/** Every face, numbers first. */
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

export const isNumber = (card: Card): boolean => card.face.length === 1;

/** Whether two cards are copies of each other. The colour called on a wild is not part of it. */
export const areTwins = (a: Card, b: Card): boolean =>
  a.face === b.face && (a.colour === b.colour || isWild(a));

export const matches = (card: Card, top: Card): boolean =>
  card.colour === top.colour || card.face === top.face || isWild(card);

/** How many cards the next player must draw for a card that acts as this face. */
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

/** A card in a hand, as a log writes it: `7 red`, or a wild, which has no colour until it is played. */
export type HeldCard = `${Exclude<Face, 'joker' | '+4'>} ${Colour}` | 'joker' | '+4';

/** Our own cards carry their held form, unseen, which saves looking it up for every check. */
const HELD = Symbol.for('@arbitro/held');
type OwnCard = Card & { readonly [HELD]?: HeldCard };

function ownCard(face: Face, colour: Colour): Card {
  const card = { face, colour };
  // V8 keeps one copy of a string that has been a key, and so compares it at once.
  const [held] = Object.keys({ [isWild(card) ? face : formatCard(card)]: true });
  return Object.freeze(Object.defineProperty(card, HELD, { value: held }));
}

/** Every card that can be laid, with each colour that a wild can call. Views share them. */
export const ALL_CARDS: readonly Card[] = COLOURS.flatMap((colour) =>
  FACES.map((face) => ownCard(face, colour)),
);

export const cardOf = (face: Face, colour: Colour): Card =>
  ALL_CARDS[COLOURS.indexOf(colour) * FACES.length + FACES.indexOf(face)]!;

/** The card that leaves a hand when this one is laid. */
export const heldAs = (card: Card): HeldCard =>
  (card as OwnCard)[HELD] ?? (cardOf(card.face, card.colour) as OwnCard)[HELD]!;

const WAYS_TO_LAY = new Map<HeldCard, Card[]>();
for (const card of ALL_CARDS)
  WAYS_TO_LAY.set(heldAs(card), [...(WAYS_TO_LAY.get(heldAs(card)) ?? []), card]);

/** A held card's first and last letters tell it from any other, several times quicker than a Map. */
const slotOf = (held: HeldCard): number =>
  held.charCodeAt(0) * 32 + (held.charCodeAt(held.length - 1) % 32);

const SLOTS = 128 * 32;
const WAYS_BY_SLOT = new Array<readonly Card[] | undefined>(SLOTS).fill(undefined);
for (const [held, ways] of WAYS_TO_LAY) WAYS_BY_SLOT[slotOf(held)] = ways;

/** The cards that a held card can be laid as: itself, or a wild with each colour. */
export const waysToLay = (held: HeldCard): readonly Card[] => WAYS_BY_SLOT[slotOf(held)]!;

export const isHeldCard = (text: string): text is HeldCard => WAYS_TO_LAY.has(text as HeldCard);

export function colourOfHeld(held: HeldCard): Colour | undefined {
  const ways = waysToLay(held);
  return ways.length === 1 ? ways[0]!.colour : undefined;
}

/** The 108 cards, in the order in which a hand is sorted: by colour and face, then the wilds. */
export const DECK: readonly HeldCard[] = [...WAYS_TO_LAY.keys()]
  .sort((a, b) => waysToLay(a).length - waysToLay(b).length)
  .flatMap((held) => Array<HeldCard>(copiesInDeck(waysToLay(held)[0]!)).fill(held));

const RANK_BY_SLOT = new Uint8Array(SLOTS);
DECK.forEach((held, rank) => (RANK_BY_SLOT[slotOf(held)] = rank));

const rankOf = (held: HeldCard): number => RANK_BY_SLOT[slotOf(held)]!;

/** By insertion, which for a hand is quicker than calling `sort`. */
export function sortHand(hand: readonly HeldCard[]): HeldCard[] {
  const cards = hand.slice();
  for (let i = 1; i < cards.length; i++) {
    const card = cards[i]!;
    const rank = rankOf(card);
    let at = i;
    for (; at > 0 && rankOf(cards[at - 1]!) > rank; at--) cards[at] = cards[at - 1]!;
    cards[at] = card;
  }
  return cards;
}

/** What a card left in a hand is worth: a number its face, an action 20, a wild 50. */
export function pointsOf(card: Card | HeldCard): number {
  const laid = typeof card === 'string' ? waysToLay(card)[0]! : card;
  if (isWild(laid)) return 50;
  return isNumber(laid) ? Number(laid.face) : 20;
}

export const formatCardCount = (count: number): string => `${count} card${count === 1 ? '' : 's'}`;
