// What the hidden hands are likely to hold, from the cards not yet seen and from who drew on what.
import { COLOURS, DECK, FACES } from '../../game/card.js';
import type { BotInput } from '../bot-input.js';
import { CardCounts, indexedCardOf } from './card-counts.js';

const WHOLE_DECK = new CardCounts(DECK);

export class HiddenCardOdds {
  private readonly seen: CardCounts;
  private readonly lacks: number[] = [];

  constructor(private readonly sight: BotInput) {
    this.seen = new CardCounts(sight.discards);
    for (const card of sight.hand) this.seen.add(indexedCardOf(card), 1);
  }

  /** The share of the unseen cards that have this colour. */
  shareOf(colour: number): number {
    return this.unseenIn(colour) / Math.max(DECK.length - this.seen.size, 1);
  }

  /** The share of the unseen cards on which one of these could be laid, wilds aside. */
  cover(hand: CardCounts): number {
    let covered = 0;
    for (let colour = 0; colour < COLOURS.length; colour++) {
      if (hand.byColour[colour]! > 0) covered += this.unseenIn(colour);
      else
        for (let face = 0; face < FACES.length; face++)
          if (hand.byFace[face]! > 0) covered += this.unseenOf(colour, face);
    }
    return covered / Math.max(DECK.length - this.seen.size, 1);
  }

  /** The chance that a seat holds no card of a colour. */
  lacksColour(seat: number, colour: number): number {
    return (this.lacks[seat * COLOURS.length + colour] ??= this.holdsNone(seat, 0, colour));
  }

  /** The chance that a seat can lay nothing on a card, once it has drawn `taken` more. */
  isStuck(seat: number, taken: number, colour: number, face: number): number {
    return this.holdsNone(seat, taken, colour, face);
  }

  /** With a face, the cards of that face and the wilds count too. */
  private holdsNone(seat: number, taken: number, colour: number, face?: number): number {
    const { sight } = this;
    const wilds = WHOLE_DECK.wilds - this.seen.wilds;
    const cards = sight.handSizeOf(seat) + taken;
    let chance = 1;
    // From the newest cards to the oldest: the older they are, the more they are known not to be.
    for (let age = 0, until = cards; age < cards; age = until, until = cards) {
      let possible = 0;
      let fitting = 0;
      let mayBeWild = true;
      for (let each = 0; each < COLOURS.length; each++) {
        const newest = sight.mayHold(seat, each) + taken;
        mayBeWild &&= age < newest;
        if (age >= newest) continue;
        until = Math.min(until, newest);
        possible += this.unseenIn(each);
        if (each === colour) fitting += this.unseenIn(each);
        else if (face !== undefined) fitting += this.unseenOf(each, face);
      }
      if (mayBeWild) possible += wilds;
      if (mayBeWild && face !== undefined) fitting += wilds;
      for (let i = age; i < until && possible > 0; i++) chance *= 1 - fitting / possible;
    }
    return chance;
  }

  private unseenIn(colour: number): number {
    return WHOLE_DECK.byColour[colour]! - this.seen.byColour[colour]!;
  }

  private unseenOf(colour: number, face: number): number {
    return WHOLE_DECK.copiesOf(colour, face) - this.seen.copiesOf(colour, face);
  }
}
