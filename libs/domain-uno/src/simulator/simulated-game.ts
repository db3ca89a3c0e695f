import type { Action } from '../game/action.js';
import type { Card } from '../game/card.js';
import type { Core } from '../game/core.js';
import type { GameEvent } from '../game/events.js';
import { seatAfter } from '../game/position-queries.js';
import type { Position } from '../game/position.js';
import type { Deck } from './deck.js';

/** A game in progress. The core only counts cards, so this class keeps the real cards beside it. */
export class SimulatedGame {
  constructor(
    readonly core: Core,
    readonly deck: Deck,
    /** The cards of each seat, in the order in which they were drawn. */
    readonly hands: Card[][],
  ) {}

  get table(): Position {
    return this.core.table;
  }

  isLegal(action: Action): boolean {
    return !this.core.faultOf(this.seatOf(action.player), action);
  }

  /** Moves a card from a hand to the discards. `card` must be the same object as in the hand. */
  discardFromHand(player: string, card: Card): void {
    const seat = this.seatOf(player);
    this.hands[seat] = this.hands[seat]!.filter((handCard) => handCard !== card);
    this.deck.discard(card);
  }

  /**
   * Applies a legal action, and moves the cards that are drawn or exchanged because of it.
   * Returns false if the deck has too few cards. The game cannot go on after that.
   */
  tryApply(action: Action): boolean {
    const events: GameEvent[] = [];
    this.core.events = events;
    this.core.apply(this.seatOf(action.player), action);
    return events.every((event) => this.tryMoveCards(event));
  }

  private tryMoveCards(event: GameEvent): boolean {
    switch (event.kind) {
      case 'drew':
        if (event.count > this.deck.drawableCount) return false;
        this.hands[this.seatOf(event.player)]!.push(...this.deck.draw(event.count));
        return true;
      case 'swapped':
        this.swapHands(this.seatOf(event.player), this.seatOf(event.other));
        return true;
      case 'rotated':
        this.rotateHands();
        return true;
      // The cards of these three have already moved: in the deal, in `discardFromHand`, or above.
      case 'dealt':
      case 'played':
      case 'received':
        return true;
      // Simulated players never challenge, so they never give cards back.
      case 'challenged':
      case 'gave-back':
        return true;
      // These events move no cards.
      case 'reversed':
      case 'passed-over':
      case 'penalty-waiting':
      case 'turn':
      case 'won':
      case 'showed':
      case 'called':
      case 'caught':
      case 'passed':
      case 'swap-owed':
      case 'scored':
      case 'match-won':
      case 'joined':
        return true;
    }
  }

  private swapHands(seat: number, otherSeat: number): void {
    const { hands } = this;
    [hands[seat], hands[otherSeat]] = [hands[otherSeat]!, hands[seat]!];
  }

  private rotateHands(): void {
    const { table } = this;
    const handsBefore = [...this.hands];
    for (const [seat, hand] of handsBefore.entries()) {
      this.hands[seatAfter(table, seat, table.direction)] = hand;
    }
  }

  private seatOf(player: string): number {
    return this.table.players.indexOf(player);
  }
}
