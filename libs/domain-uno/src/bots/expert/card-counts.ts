// The expert counts cards many times for each move, so it keeps the counts in arrays. For that
// reason a colour in this folder is an index into `COLOURS`, and a face is an index into `FACES`.
import { COLOURS, DECK, FACES, isNumber, isWild, waysToLay } from '../../game/card.js';
import type { Card, HeldCard } from '../../game/card.js';

export const FACE_INDEX = {
  drawTwo: FACES.indexOf('+2'),
  skip: FACES.indexOf('skip'),
  reverse: FACES.indexOf('reverse'),
  joker: FACES.indexOf('joker'),
  drawFour: FACES.indexOf('+4'),
} as const;

/** A card in a hand, with its colour and its face as indexes. */
export interface IndexedCard {
  /** It is -1 for a wild, which has no colour until it is played. */
  readonly colour: number;
  readonly face: number;
  readonly isWild: boolean;
  /** True for a `+2`, a skip or a reverse. */
  readonly isAction: boolean;
  /** The card itself, or for a wild one card for each colour, in the order of `COLOURS`. */
  readonly waysToPlay: readonly Card[];
}

function createIndexedCard(held: HeldCard): IndexedCard {
  const waysToPlay = waysToLay(held);
  const card = waysToPlay[0]!;
  return {
    colour: isWild(card) ? -1 : COLOURS.indexOf(card.colour),
    face: FACES.indexOf(card.face),
    isWild: isWild(card),
    isAction: !isWild(card) && !isNumber(card),
    waysToPlay,
  };
}

const INDEXED_CARDS = new Map(DECK.map((held) => [held, createIndexedCard(held)]));

export const indexedCardOf = (held: HeldCard): IndexedCard => INDEXED_CARDS.get(held)!;

/** A collection of cards, counted by colour and by face. Wilds belong to no colour. */
export class CardCounts {
  size = 0;
  /** How many faces occur twice or more. Wilds do not count. */
  repeatedFaces = 0;
  readonly byColour = [0, 0, 0, 0];
  readonly actionsByColour = [0, 0, 0, 0];
  readonly byFace = new Array<number>(FACES.length).fill(0);
  private readonly byColourAndFace = new Array<number>(COLOURS.length * FACES.length).fill(0);

  constructor(cards: readonly HeldCard[]) {
    for (const card of cards) this.add(indexedCardOf(card));
  }

  get wilds(): number {
    return this.byFace[FACE_INDEX.joker]! + this.byFace[FACE_INDEX.drawFour]!;
  }

  has(card: IndexedCard): boolean {
    const copies = card.isWild ? this.byFace[card.face]! : this.copiesOf(card.colour, card.face);
    return copies > 0;
  }

  hasColour(colour: number): boolean {
    return this.byColour[colour]! > 0;
  }

  /** How many number cards have this colour. */
  numbersOf(colour: number): number {
    return this.byColour[colour]! - this.actionsByColour[colour]!;
  }

  /** How many cards have this colour and this face. It is 0 for the face of a wild. */
  copiesOf(colour: number, face: number): number {
    return this.byColourAndFace[colour * FACES.length + face]!;
  }

  add(card: IndexedCard): void {
    this.changeCounts(card, 1);
    if (!card.isWild && this.byFace[card.face] === 2) this.repeatedFaces++;
  }

  remove(card: IndexedCard): void {
    this.changeCounts(card, -1);
    if (!card.isWild && this.byFace[card.face] === 1) this.repeatedFaces--;
  }

  private changeCounts(card: IndexedCard, change: 1 | -1): void {
    const { colour, face } = card;
    this.size += change;
    this.byFace[face]! += change;
    if (card.isWild) return;
    this.byColour[colour]! += change;
    this.byColourAndFace[colour * FACES.length + face]! += change;
    if (card.isAction) this.actionsByColour[colour]! += change;
  }
}
