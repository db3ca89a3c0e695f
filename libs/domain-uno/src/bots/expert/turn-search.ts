import type { Choice } from '../../dealer/choice.js';
import { COLOURS, heldAs, penaltyOf, type Card } from '../../game/card.js';
import { seatAtOffset, type BotInput } from '../bot-input.js';
import { indexedCardOf, type CardCounts, type IndexedCard } from './card-counts.js';
import { applyHandExchange } from './hand-exchange.js';
import { createStartingOutcome, endTurnWith, type TurnOutcome } from './turn-outcome.js';

/** For one candidate move, the search tries at most this many further cards, in all its branches. */
const MAX_FOLLOW_UP_PLAYS = 24;

type OutcomeVisitor = (outcome: TurnOutcome) => void;

/**
 * Finds the ways in which the bot's turn can end. Most moves end the turn at once. With two
 * players, a card that skips the opponent lets the bot play again, and the search follows those
 * sequences depth first.
 */
export class TurnSearch {
  private readonly start: TurnOutcome;
  /** They are sorted, so that the order of the hand does not decide which sequences are tried. */
  private readonly distinctCards: IndexedCard[];
  private readonly hasTwoPlayers: boolean;
  private followUpPlaysLeft = 0;

  constructor(private readonly input: BotInput) {
    this.start = createStartingOutcome(input);
    this.distinctCards = [...new Set(input.hand)].sort().map(indexedCardOf);
    this.hasTwoPlayers = input.players.length === 2;
  }

  /**
   * Calls `visit` with each outcome of a turn that begins with this move. `visit` must not keep the
   * outcome, because the search goes on to change its `hand` in place.
   */
  forEachOutcome(move: Choice, visit: OutcomeVisitor): void {
    const { penalty } = this.input;
    if (move.kind === 'play') {
      this.followUpPlaysLeft = MAX_FOLLOW_UP_PLAYS;
      this.tryCard(this.start, move.card, penalty, visit);
    } else {
      // A challenge is counted like taking the penalty. Its own features add the chance to win it.
      const cardsDrawn = move.kind === 'pass' ? 0 : Math.max(penalty, 1);
      visit(endTurnWith(this.start, move.kind, cardsDrawn));
    }
  }

  /** Takes a card out of the hand, visits the outcomes that follow, and puts the card back. */
  private tryCard(
    before: TurnOutcome,
    card: Card,
    waitingPenalty: number,
    visit: OutcomeVisitor,
  ): void {
    const { hand, traits } = before;
    const handCard = indexedCardOf(heldAs(card));
    const penalty = penaltyOf(card.face) + waitingPenalty;

    hand.remove(handCard);
    const after = this.outcomeOfCard(before, card, handCard.face, penalty);
    if (hand.size === 0) visit(after);
    else if (this.hasTwoPlayers && this.skipsNeighbour(card, penalty)) this.playAgain(after, visit);
    else if (traits.handsChangeOwner) visit(applyHandExchange(after, card.face));
    else visit(after);
    hand.add(handCard);
  }

  /** The bot has another turn. It tries each card that fits, and it also tries drawing. */
  private playAgain(before: TurnOutcome, visit: OutcomeVisitor): void {
    const { hand, topColour, topFace } = before;
    for (const handCard of this.distinctCards) {
      const fits = handCard.isWild || handCard.colour === topColour || handCard.face === topFace;
      if (!fits || !hand.has(handCard)) continue;
      for (const card of waysWorthPlaying(handCard, hand)) {
        if (this.followUpPlaysLeft === 0) break;
        this.followUpPlaysLeft--;
        this.tryCard(before, card, 0, visit);
      }
    }
    visit(endTurnWith(before, 'draw', 1));
  }

  /** `penalty` is the number of cards that the bot's neighbour must draw because of this card. */
  private outcomeOfCard(
    before: TurnOutcome,
    card: Card,
    topFace: number,
    penalty: number,
  ): TurnOutcome {
    const { input, hasTwoPlayers } = this;
    const { odds, traits, hand, handSizes } = before;
    const isBluff = card.face === '+4' && input.challenges && hand.hasColour(before.topColour);
    const relativeDirection = card.face === 'reverse' && !hasTwoPlayers ? -1 : 1;
    const neighbour = seatAtOffset(input, relativeDirection);
    const goesPastNeighbour = !hasTwoPlayers && this.skipsNeighbour(card, penalty);
    return {
      input,
      odds,
      traits,
      lastAction: 'play',
      hand,
      cardsDrawn: 0,
      isHandReplaced: false,
      topColour: COLOURS.indexOf(card.colour),
      topFace,
      bluffs: before.bluffs + Number(isBluff),
      nextSeat: goesPastNeighbour ? seatAtOffset(input, 2) : neighbour,
      // With more than two players, the one who draws a penalty is not the one who plays next.
      cardsDealtToNext: hasTwoPlayers ? before.cardsDealtToNext + penalty : 0,
      relativeDirection,
      handSizes:
        penalty > 0 ? handSizes.with(neighbour, handSizes[neighbour]! + penalty) : handSizes,
    };
  }

  /** The search assumes that the neighbour draws any penalty, and does not stack or challenge it. */
  private skipsNeighbour({ face }: Card, penalty: number): boolean {
    if (penalty > 0 || face === 'skip') return true;
    return face === 'reverse' && this.hasTwoPlayers && this.start.traits.reverseSkips;
  }
}

/** A wild is tried with each colour that the hand holds, or with just one if it holds none. */
function waysWorthPlaying({ isWild, waysToPlay }: IndexedCard, hand: CardCounts): readonly Card[] {
  if (!isWild) return waysToPlay;
  if (hand.size === hand.wilds) return waysToPlay.slice(0, 1);
  return waysToPlay.filter((_, colour) => hand.hasColour(colour));
}
