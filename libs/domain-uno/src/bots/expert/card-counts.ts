import { COLOURS, FACES, waysToLay, type Card, type HeldCard } from '../../game/card.js';
import { DECK, isNumber, isWild } from '../../game/card.js';

/** A card as the expert counts it. Colours and faces are places in `COLOURS` and `FACES`. */
export interface IndexedCard {
  readonly ways: readonly Card[];
  /** -1 for a wild. */
  readonly colour: number;
  readonly face: number;
  readonly isAction: boolean;
}

const PIECES = new Map(
  DECK.map((held): [HeldCard, IndexedCard] => {
    const ways = waysToLay(held);
    const card = ways[0]!;
    const colour = isWild(card) ? -1 : COLOURS.indexOf(card.colour);
    const isAction = !isWild(card) && !isNumber(card);
    return [held, { ways, colour, face: FACES.indexOf(card.face), isAction }];
  }),
);

export const indexedCardOf = (held: HeldCard): IndexedCard => PIECES.get(held)!;

export const [DRAW_TWO, SKIP, REVERSE, JOKER, FOUR] = (
  ['+2', 'skip', 'reverse', 'joker', '+4'] as const
).map((face) => FACES.indexOf(face)) as [number, number, number, number, number];

/** Some cards, counted by colour and by face. */
export class CardCounts {
  size = 0;
  /** The faces, wilds aside, of which there are two or more. */
  pairs = 0;
  readonly byColour = [0, 0, 0, 0];
  readonly actionsByColour = [0, 0, 0, 0];
  readonly byFace = new Array<number>(FACES.length).fill(0);
  private readonly copies = new Array<number>(COLOURS.length * FACES.length).fill(0);

  constructor(cards: readonly HeldCard[]) {
    for (const card of cards) this.add(indexedCardOf(card), 1);
  }

  /** -1 takes the card out. */
  add({ colour, face, isAction }: IndexedCard, count: 1 | -1): void {
    this.size += count;
    this.byFace[face]! += count;
    if (colour < 0) return;
    if (this.byFace[face] === (count > 0 ? 2 : 1)) this.pairs += count;
    this.byColour[colour]! += count;
    this.copies[colour * FACES.length + face]! += count;
    if (isAction) this.actionsByColour[colour]! += count;
  }

  get wilds(): number {
    return this.byFace[JOKER]! + this.byFace[FOUR]!;
  }

  copiesOf(colour: number, face: number): number {
    return this.copies[colour * FACES.length + face]!;
  }
}
