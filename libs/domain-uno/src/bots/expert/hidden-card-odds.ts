import { COLOURS, DECK, FACES } from '../../game/card.js';
import type { BotInput } from '../bot-input.js';
import { CardCounts, indexedCardOf } from './card-counts.js';

const WHOLE_DECK = new CardCounts(DECK);

/**
 * Estimates what the opponents hold. It uses the unseen cards, which are those that are neither in
 * the bot's hand nor among the discards, and the colours on which each opponent has had to draw.
 */
export class HiddenCardOdds {
  private readonly seen: CardCounts;
  /** The results of `chanceLacksColour`, by seat and colour. */
  private readonly lacksColourCache: number[] = [];

  constructor(private readonly input: BotInput) {
    this.seen = new CardCounts(input.discards);
    for (const card of input.hand) this.seen.add(indexedCardOf(card));
  }

  /** The share of the unseen cards that have this colour. */
  unseenShareOf(colour: number): number {
    return this.shareOfUnseen(this.unseenOfColour(colour));
  }

  /** The share of the unseen cards that match a card of this hand. Wilds match nothing here. */
  unseenShareMatchedBy(hand: CardCounts): number {
    let matched = 0;
    for (let colour = 0; colour < COLOURS.length; colour++) {
      if (hand.hasColour(colour)) {
        matched += this.unseenOfColour(colour);
        continue;
      }
      for (let face = 0; face < FACES.length; face++) {
        if (hand.byFace[face]! > 0) matched += this.unseenCopiesOf(colour, face);
      }
    }
    return this.shareOfUnseen(matched);
  }

  /** The probability that a seat holds no card of this colour. */
  chanceLacksColour(seat: number, colour: number): number {
    const key = seat * COLOURS.length + colour;
    this.lacksColourCache[key] ??= this.chanceOfNoMatch(seat, 0, colour);
    return this.lacksColourCache[key];
  }

  /** The probability that a seat, after drawing `newCards`, can play nothing on this top card. */
  chanceCannotPlay(seat: number, newCards: number, topColour: number, topFace: number): number {
    return this.chanceOfNoMatch(seat, newCards, topColour, topFace);
  }

  /**
   * The probability that no card of a seat matches. A card matches if it has `topColour`. If
   * `topFace` is given, a card of that face or a wild also matches.
   *
   * Think of the hand as sorted from its newest card to its oldest. `mayHold` says how many of the
   * newest cards may have each colour. These limits cut the hand into groups, and the cards of one
   * group all have the same possible colours. Each card is treated as an independent random pick
   * from the unseen cards that are possible for its group.
   */
  private chanceOfNoMatch(
    seat: number,
    newCards: number,
    topColour: number,
    topFace?: number,
  ): number {
    const handSize = this.input.handSizeOf(seat) + newCards;
    const unseenWilds = WHOLE_DECK.wilds - this.seen.wilds;
    let chance = 1;
    let groupStart = 0;
    while (groupStart < handSize) {
      let groupEnd = handSize;
      let possibleCards = 0;
      let matchingCards = 0;
      let mayBeWild = true;
      for (let colour = 0; colour < COLOURS.length; colour++) {
        const limit = this.input.mayHold(seat, colour) + newCards;
        if (limit <= groupStart) {
          // The player held these cards when they drew on this colour. They had no wild either.
          mayBeWild = false;
          continue;
        }
        groupEnd = Math.min(groupEnd, limit);
        possibleCards += this.unseenOfColour(colour);
        if (colour === topColour) matchingCards += this.unseenOfColour(colour);
        else if (topFace !== undefined) matchingCards += this.unseenCopiesOf(colour, topFace);
      }
      if (mayBeWild) {
        possibleCards += unseenWilds;
        if (topFace !== undefined) matchingCards += unseenWilds;
      }

      const chanceForOneCard = possibleCards > 0 ? 1 - matchingCards / possibleCards : 1;
      // `**` would round differently, and that could change which of two close moves is chosen.
      for (let card = groupStart; card < groupEnd; card++) chance *= chanceForOneCard;
      groupStart = groupEnd;
    }
    return chance;
  }

  private shareOfUnseen(count: number): number {
    return count / Math.max(DECK.length - this.seen.size, 1);
  }

  private unseenOfColour(colour: number): number {
    return WHOLE_DECK.byColour[colour]! - this.seen.byColour[colour]!;
  }

  private unseenCopiesOf(colour: number, face: number): number {
    return WHOLE_DECK.copiesOf(colour, face) - this.seen.copiesOf(colour, face);
  }
}
