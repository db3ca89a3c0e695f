import { shuffled, type Random } from '../dealer/random.js';
import { COLOURS, copiesInDeck, FACES, isWild, type Card } from '../game/card.js';

/** A wild gets a colour here too: it is the one called if that card opens the game. */
const fullDeck = (): Card[] =>
  COLOURS.flatMap((colour) => FACES.map((face) => ({ face, colour }))).flatMap((card) =>
    Array.from({ length: isWild(card) ? 1 : copiesInDeck(card) }, () => ({ ...card })),
  );

/** The draw pile and the discard pile of a real 108-card deck. */
export class Deck {
  private pile: Card[];
  private discards: Card[] = [];

  constructor(private readonly random: Random) {
    this.pile = shuffled(fullDeck(), random);
  }

  /** How many cards can be drawn, counting a reshuffle of all but the top discard. */
  get available(): number {
    return this.pile.length + Math.max(this.discards.length - 1, 0);
  }

  draw(count: number): Card[] {
    if (this.pile.length < count) {
      this.pile.push(...shuffled(this.discards.slice(0, -1), this.random));
      this.discards = this.discards.slice(-1);
    }
    return this.pile.splice(0, count);
  }

  discard(card: Card): void {
    this.discards.push(card);
  }
}
