import { shuffled, type Random } from '../dealer/random.js';
import { COLOURS, copiesInDeck, FACES, isWild, type Card } from '../game/card.js';

/**
 * Creates the 108 cards. Each is a separate object, so that a hand can tell two copies apart.
 * The four copies of a wild get one colour each, which is used only if that card opens the game.
 */
function createCards(): Card[] {
  const distinctCards = COLOURS.flatMap((colour) => FACES.map((face) => ({ face, colour })));
  return distinctCards.flatMap((card) => {
    const copies = isWild(card) ? 1 : copiesInDeck(card);
    return Array.from({ length: copies }, () => ({ ...card }));
  });
}

/** The draw pile and the discard pile of a real 108-card deck. */
export class Deck {
  private readonly drawPile: Card[];
  private discards: Card[] = [];

  constructor(private readonly random: Random) {
    this.drawPile = shuffled(createCards(), random);
  }

  /** How many cards can be drawn. This includes the discards, except for the one on top. */
  get drawableCount(): number {
    return this.drawPile.length + Math.max(this.discards.length - 1, 0);
  }

  /** If the draw pile has too few cards, the discards are first shuffled and put under it. */
  draw(count: number): Card[] {
    if (this.drawPile.length < count) {
      this.drawPile.push(...shuffled(this.discards.slice(0, -1), this.random));
      this.discards = this.discards.slice(-1);
    }
    return this.drawPile.splice(0, count);
  }

  discard(card: Card): void {
    this.discards.push(card);
  }
}
