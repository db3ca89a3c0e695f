// The two ways to sit in the arena: one of our strategies, or a bot behind the port.
import { DealerBotInput, type Strategy } from '../bots/bot-input.js';
import { formatChoice, type Choice } from '../dealer/choice.js';
import type { MutableMatch } from '../dealer/mutable-match.js';
import { viewForSeat } from '../dealer/view.js';
import type { GameEvent } from '../game/events.js';
import { quote } from '../log/log-error.js';
import type { ArenaView, BotAnswer, Contestant } from './contestant.js';

/** A bot that sits out many rounds is told only of the latest events. */
const KEPT_EVENTS = 10_000;

/** An answer that cost a round. */
export interface Forfeit {
  readonly reason: 'illegal' | Extract<BotAnswer, { failure: string }>['failure'];
  /** In words that follow the bot's name. */
  readonly message: string;
  readonly view: ArenaView;
  /** Null if there was none. */
  readonly answer: string | null;
}

export interface BotDriver {
  choose(
    dealing: MutableMatch,
    seat: number,
    isAwaited: boolean,
    choices: readonly Choice[],
  ): Choice | undefined | Promise<Choice | undefined | Forfeit>;
  /** Gets the list to which a new round adds its events, if it wants them. */
  follow?(events: readonly GameEvent[]): void;
}

export const createStrategyDriver = (strategy: Strategy): BotDriver => ({
  choose: (dealing, seat, isAwaited, choices) =>
    strategy(new DealerBotInput(dealing, seat, isAwaited, choices)),
});

export class ContestantDriver implements BotDriver {
  /** Of earlier rounds. */
  private untold: GameEvent[] = [];
  private events: readonly GameEvent[] = [];
  private told = 0;

  constructor(private readonly bot: Contestant) {}

  follow(events: readonly GameEvent[]): void {
    this.untold = this.takeNews().slice(-KEPT_EVENTS);
    [this.events, this.told] = [events, 0];
  }

  async choose(
    dealing: MutableMatch,
    seat: number,
    isAwaited: boolean,
    choices: readonly Choice[],
  ): Promise<Choice | undefined | Forfeit> {
    const view = {
      ...viewForSeat(dealing, seat, dealing.rules),
      events: this.takeNews(),
    } as ArenaView;
    const said = await this.bot.ask(view);
    if ('failure' in said)
      return { reason: said.failure, message: said.message, view, answer: null };

    const { action } = said;
    if (!action && !isAwaited) return undefined;
    // The dealer's own list, since a bot may have changed its view.
    const choice = choices.find((each) => formatChoice(each) === action);
    if (choice) return choice;
    const message = action
      ? `answered ${quote(action)}, which is not one of its actions`
      : 'gave no action on its own turn';
    return { reason: 'illegal', message, view, answer: action ?? null };
  }

  private takeNews(): GameEvent[] {
    const news = this.untold.concat(this.events.slice(this.told));
    [this.untold, this.told] = [[], this.events.length];
    return news;
  }
}
