import type { Strategy } from '../bots/bot-input.js';
import { DealerBotInput } from '../bots/dealer-bot-input.js';
import type { Choice } from '../dealer/choice.js';
import type { MutableMatch } from '../dealer/mutable-match.js';
import type { SeatToAsk } from '../dealer/seats-to-ask.js';
import type { GameEvent } from '../game/events.js';
import type { Forfeit } from './contestant.js';

/** Lets the arena ask a built-in strategy and a team's `Contestant` in the same way. */
export interface BotDriver {
  /** Gets the bot's choice for a seat. Undefined means that the bot does nothing out of turn. */
  choose(
    match: MutableMatch,
    request: SeatToAsk,
  ): Choice | undefined | Promise<Choice | undefined | Forfeit>;
  /**
   * Receives the list to which the dealer will add the events of a new round.
   * The arena records events only if one of its drivers has this method.
   */
  startRound?(events: readonly GameEvent[]): void;
}

/** A built-in strategy answers at once and needs no events. It never forfeits. */
export const createStrategyDriver = (strategy: Strategy): BotDriver => ({
  choose: (match, { seat, isAwaited, choices }) =>
    strategy(new DealerBotInput(match, seat, isAwaited, choices)),
});
