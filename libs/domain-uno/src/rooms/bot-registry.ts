import { createBot, LEVELS } from '../bots/levels.js';
import type { Bot } from '../dealer/next-bot-action.js';
import { quote } from '../log/log-error.js';
import type { RoomServices } from '../ports.js';
import type { Room, Seat } from './room-state.js';

/** A team's own bots. The key of each is the name to use as a `level`. */
export type BotKinds = Readonly<Record<string, Bot>>;

const DEFAULT_LEVEL = 'house';

/** Knows the built-in bots and a team's bots by level, and finds the one that plays a seat. */
export class BotRegistry {
  private readonly botsByLevel = new Map<string, Bot>();

  constructor(
    teamBots: BotKinds,
    private readonly services: RoomServices,
  ) {
    for (const level of LEVELS) this.botsByLevel.set(level, createBot(services.random, { level }));
    for (const [level, bot] of Object.entries(teamBots))
      this.botsByLevel.set(level, withCheckedAnswers(level, withCopiedLists(bot)));
  }

  /** Returns an error message if a level is given and no bot has that level. */
  findLevelError(level: string | undefined): string | undefined {
    if (!this.isUnknown(level)) return undefined;
    const levels = [...this.botsByLevel.keys()].join(', ');
    return `there is no level ${quote(String(level))}; the levels are ${levels}`;
  }

  /** Returns a level that a stored room uses and that no bot here has. */
  findUnknownLevel({ options, seats }: Room): string | undefined {
    const levels = [options.level, ...seats.map(({ level }) => level)];
    return levels.find((level) => this.isUnknown(level));
  }

  /** Returns undefined if `services.bot`, which has no level, plays the seat. */
  levelOf({ options }: Room, seat: Seat): string | undefined {
    const defaultLevel = this.services.bot ? undefined : DEFAULT_LEVEL;
    return seat.level ?? options.level ?? defaultLevel;
  }

  /**
   * The returned bot never throws. It passes an error to `services.onError`, and gives no answer.
   */
  botOf(room: Room, seat: Seat): Bot {
    const level = this.levelOf(room, seat);
    const bot =
      level === undefined ? withCopiedLists(this.services.bot!) : this.botsByLevel.get(level)!;
    return (view) => {
      try {
        return bot(view);
      } catch (error) {
        this.services.onError?.(error);
        return undefined;
      }
    };
  }

  private isUnknown(level: string | undefined): boolean {
    return level !== undefined && !this.botsByLevel.has(level);
  }
}

/**
 * A bot may change the lists in its view, for example with `pop`, and the room still needs them.
 */
function withCopiedLists(bot: Bot): Bot {
  return (view) => {
    const { actions, choices } = view.you;
    return bot({ ...view, you: { ...view.you, actions: [...actions], choices: choices?.slice() } });
  };
}

/** Throws on an invalid answer. Otherwise the room would replace it, and nobody would notice. */
function withCheckedAnswers(level: string, bot: Bot): Bot {
  return (view) => {
    // As in the arena, null and an empty string mean that the bot gives no answer.
    const action = bot(view) || undefined;
    if ((action as unknown) instanceof Promise) {
      // An unhandled rejection would end the process.
      Promise.resolve(action).catch(() => {});
      throw new Error(`the bot ${level} is asynchronous, which only the arena allows`);
    }
    const { name, actions } = view.you;
    const mustAct = view.turn === name;
    const isValid = action === undefined ? !mustAct : actions.includes(action);
    if (isValid) return action;
    throw new Error(
      `the bot ${level} answered ${quote(String(action))}, not one of ${name}'s actions`,
    );
  };
}
