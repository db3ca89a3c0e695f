import { formatChoice, type Choice } from '../dealer/choice.js';
import type { MutableMatch } from '../dealer/mutable-match.js';
import { viewForBot, type SeatToAsk } from '../dealer/seats-to-ask.js';
import type { GameEvent } from '../game/events.js';
import { quote } from '../log/log-error.js';
import type { BotDriver } from './bot-driver.js';
import type { ArenaView, Contestant, Forfeit } from './contestant.js';

/** If a bot is not asked for many rounds, only this many events of those rounds are kept for it. */
const MAX_EARLIER_EVENTS = 10_000;

/** Drives a team's bot: it sends the bot its view and the new events, and checks the answer. */
export class ContestantDriver implements BotDriver {
  /** The events of earlier rounds that the bot has not been sent. */
  private earlierEvents: GameEvent[] = [];
  /** The events of this round. The dealer adds to this list. */
  private roundEvents: readonly GameEvent[] = [];
  private roundEventsSent = 0;

  constructor(private readonly contestant: Contestant) {}

  startRound(events: readonly GameEvent[]): void {
    this.earlierEvents = this.takeUnsentEvents().slice(-MAX_EARLIER_EVENTS);
    this.roundEvents = events;
    this.roundEventsSent = 0;
  }

  async choose(match: MutableMatch, request: SeatToAsk): Promise<Choice | undefined | Forfeit> {
    const { isAwaited, choices } = request;
    const events = this.takeUnsentEvents();
    const view: ArenaView = { ...viewForBot(match, request, match.rules), events };
    const answer = await this.contestant.ask(view);
    if ('failure' in answer)
      return { reason: answer.failure, message: answer.message, view, answer: null };

    const { action } = answer;
    if (!action && !isAwaited) return undefined;
    // The action is looked up in the dealer's list, because the bot may have changed its view.
    const choice = choices.find((legalChoice) => formatChoice(legalChoice) === action);
    if (choice) return choice;
    const message = action
      ? `answered ${quote(action)}, which is not one of its actions`
      : 'gave no action on its own turn';
    return { reason: 'illegal', message, view, answer: action ?? null };
  }

  /** Returns the events that the bot has not been sent, and marks them as sent. */
  private takeUnsentEvents(): GameEvent[] {
    const unsent = this.earlierEvents.concat(this.roundEvents.slice(this.roundEventsSent));
    this.earlierEvents = [];
    this.roundEventsSent = this.roundEvents.length;
    return unsent;
  }
}
