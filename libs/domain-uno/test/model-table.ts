import { copiesInDeck, countIn, DECK_SIZE, isWild } from './model-cards.js';
import { EFFECTS, NEEDS } from './model-rules.js';

/**
 * The state of a match as the model in model.ts keeps it, and the questions that it asks about it.
 */
export class ModelTable {
  round = 0;
  isMatchOver = false;

  // `deal` sets the fields below at the start of each round.

  /** A list of cards for each seat. A card that the log has not shown is null. */
  hands;
  top;
  turn;
  direction;
  /** How many cards wait for the seat whose turn it is. */
  penalty;
  /** The face of the card that last added to them. */
  penaltyFace;
  discards;
  /** How many cards are left in the first draw pile. */
  drawPile;
  calledUno;
  winner;
  isScored;
  /** The seat that must swap hands before play goes on. */
  swapper;

  // `setLatest` sets the fields below after each card, draw and pass.

  /** What has just happened: { isCard, playedBy }, { drawnBy, drawnCard } or { penaltyTakenBy }. */
  latest;
  /** The seats that have just come down to one card. */
  catchable;
  /**
   * The +4 that may still be challenged: { accused, challenger, dealt, colour, isBluff, wasCaught
   * }.
   */
  plusFour;

  constructor({ players, cards = 7, points = 500 }, rules) {
    this.players = [...players];
    this.cardsDealt = cards;
    this.targetScore = points;
    this.scores = players.map(() => 0);
    this.rules = rules.flatMap((rule) => [rule, ...(NEEDS[rule] ?? [])]);
  }

  deal(firstSeat, top) {
    this.round++;
    this.hands = this.players.map(() => Array(this.cardsDealt).fill(null));
    this.top = top;
    this.turn = firstSeat;
    this.direction = 1;
    this.penalty = 0;
    this.discards = [];
    this.drawPile = this.cardsOutsideHands();
    this.calledUno = new Set();
    this.winner = undefined;
    this.isScored = false;
    this.swapper = undefined;
    this.setLatest({ isCard: true });
  }

  /** Play has gone on, so it is too late to catch a player or to challenge a +4. */
  setLatest(latest) {
    this.latest = latest;
    this.catchable = new Set();
    this.plusFour = undefined;
  }

  isOn = (rule) => this.rules.includes(rule);
  isWon = () => this.winner !== undefined;
  isSwapOwed = () => this.swapper !== undefined;
  handSize = (seat) => this.hands[seat].length;
  seatAfter = (seat) => (seat + this.direction + this.players.length) % this.players.length;
  hasJustDrawn = (seat) => this.latest.drawnBy === seat || this.latest.penaltyTakenBy === seat;

  isTwinOfTop = ({ face, colour }) =>
    face === this.top.face && colour === this.top.colour && !isWild(face);

  /** The top card is not counted, because it can never be drawn. */
  cardsOutsideHands = () => DECK_SIZE - 1 - this.hands.flat().length;

  cardsLeftToDraw() {
    const fitsInOneDeck = this.players.length * this.cardsDealt < DECK_SIZE;
    return this.isOn('single-deck') && fitsInOneDeck ? this.cardsOutsideHands() : Infinity;
  }

  /** Whether showing some more copies of a card would make more than one deck has. */
  exceedsDeck(card, moreCopies) {
    // Once the first draw pile has run out, the discards are shuffled and can be drawn again.
    const seen = [...(this.drawPile > 0 ? this.discards : []), ...this.hands.flat()];
    return this.isOn('single-deck') && countIn(seen, card) + moreCopies > copiesInDeck(card);
  }

  /** Returns undefined if the answer depends on cards that the log has not shown. */
  holdsColour(seat, colour) {
    if (this.hands[seat].some((card) => card?.endsWith(colour))) return true;
    return this.hands[seat].includes(null) ? undefined : false;
  }

  /** The face that a played or opening card acts as, or 'none'. */
  effectOf(move) {
    const effects = Object.entries(EFFECTS).map(
      ([rule, effect]) => this.isOn(rule) && effect(move),
    );
    return effects.find(Boolean) ?? move.face;
  }
}
