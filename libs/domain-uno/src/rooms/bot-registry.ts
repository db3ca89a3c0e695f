// Which bot plays which seat.
import { createBot, LEVELS } from '../bots/levels.js';
import type { Bot } from '../dealer/next-bot-action.js';
import { quote } from '../log/log-error.js';
import type { RoomServices } from '../ports.js';
import type { Room, Seat } from './room-state.js';

/** A team's bots, each under the name by which `level` asks for it. */
export type BotKinds = Readonly<Record<string, Bot>>;

const USUAL = 'house';

/** A bot may take its answer out of a list, as `pop` does, and the room still needs that list. */
const onCopies =
  (bot: Bot): Bot =>
  (view) => {
    const { actions, choices } = view.you;
    return bot({ ...view, you: { ...view.you, actions: [...actions], choices: choices?.slice() } });
  };

/** Makes an error of an answer that the room would otherwise play over in silence. */
const strict =
  (level: string, bot: Bot): Bot =>
  (view) => {
    // As in the arena, null and an empty word are no answer.
    const action = onCopies(bot)(view) || undefined;
    if ((action as unknown) instanceof Promise) {
      // Its rejection would end the process.
      Promise.resolve(action).catch(() => {});
      throw new Error(`the bot ${level} is asynchronous, which only the arena allows`);
    }
    const { name, actions } = view.you;
    if (action === undefined ? view.turn !== name : actions.includes(action)) return action;
    throw new Error(
      `the bot ${level} answered ${quote(String(action))}, not one of ${name}'s actions`,
    );
  };

/** Our levels and a team's kinds. None of its bots throws. */
export class BotRegistry {
  private readonly bots = new Map<string, Bot>();

  constructor(
    own: BotKinds,
    private readonly services: RoomServices,
  ) {
    for (const level of LEVELS) this.bots.set(level, createBot(services.random, { level }));
    for (const [level, bot] of Object.entries(own)) this.bots.set(level, strict(level, bot));
  }

  /** Why this is no level, if it is none. */
  findLevelError(level: string | undefined): string | undefined {
    if (level === undefined || this.bots.has(level)) return undefined;
    const levels = [...this.bots.keys()].join(', ');
    return `there is no level ${quote(String(level))}; the levels are ${levels}`;
  }

  /** A level that the room names, and that is not here. */
  findUnknownLevel({ options, seats }: Room): string | undefined {
    const named = [options, ...seats].map(({ level }) => level);
    return named.find((level) => level !== undefined && !this.bots.has(level));
  }

  /** Undefined where `services.bot` plays. */
  levelOf({ options }: Room, seat: Seat): string | undefined {
    return seat.level ?? options.level ?? (this.services.bot ? undefined : USUAL);
  }

  botOf(room: Room, seat: Seat): Bot {
    const level = this.levelOf(room, seat);
    const bot = level === undefined ? onCopies(this.services.bot!) : this.bots.get(level)!;
    return (view) => {
      try {
        return bot(view);
      } catch (error) {
        this.services.onError?.(error);
        return undefined;
      }
    };
  }
}
