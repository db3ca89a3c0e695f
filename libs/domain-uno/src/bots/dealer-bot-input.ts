import type { Choice } from '../dealer/choice.js';
import { clueAt } from '../dealer/clues.js';
import type { MutableMatch } from '../dealer/mutable-match.js';
import { drawnCardOf, waitingPenalty } from '../dealer/view.js';
import type { Card, HeldCard } from '../game/card.js';
import { knownCardsAt } from '../game/known-cards.js';
import type { BotInput } from './bot-input.js';

/**
 * A fast path for the arena. It reads each field from the dealer's match when the bot asks for it,
 * so that no view has to be built. It gives the same facts as `botInputFromView`, although the hand
 * is not sorted. A test of the arena checks that the expert plays the same game from both.
 */
export class DealerBotInput implements BotInput {
  constructor(
    private readonly match: MutableMatch,
    readonly seat: number,
    readonly isAwaited: boolean,
    readonly choices: readonly Choice[],
  ) {}

  get hand(): readonly HeldCard[] {
    return knownCardsAt(this.match.table, this.seat);
  }
  get drawn(): HeldCard | null {
    return drawnCardOf(this.match, this.seat, this.match.rules);
  }
  get players(): readonly string[] {
    return this.match.table.players;
  }
  get rules(): readonly string[] {
    return this.match.table.rules;
  }
  get challenges(): boolean {
    return this.match.challenges;
  }
  get top(): Card {
    return this.match.table.top;
  }
  get direction(): 1 | -1 {
    return this.match.table.direction;
  }
  get penalty(): number {
    return waitingPenalty(this.match);
  }
  get discards(): readonly HeldCard[] {
    return this.match.discards;
  }
  handSizeOf(seat: number): number {
    return knownCardsAt(this.match.table, seat).length;
  }
  mayHold(seat: number, colour: number): number {
    return clueAt(this.match.clues, seat, colour);
  }
}
