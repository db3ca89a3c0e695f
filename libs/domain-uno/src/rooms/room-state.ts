// The data of a room, exactly as a store keeps it.
import type { Match, MatchOptions } from '../dealer/match.js';
import type { BotAction } from '../dealer/next-bot-action.js';
import type { News } from './room-events.js';

/** The settings of a room. */
export interface RoomOptions extends MatchOptions {
  /** How many bots to seat after the host. The default is 0. */
  readonly bots?: number;
  /** The milliseconds that a bot waits before it acts, from 0 to 60,000. The default is 900. */
  readonly pace?: number;
  /**
   * The level of the room's bots: one of `LEVELS` or of `RoomsOptions.bots`. The default is
   * `house`.
   */
  readonly level?: string;
  /**
   * The seconds that a person has for each move, from 5 to 604,800, which is a week. By default
   * there is no limit.
   */
  readonly clock?: number;
  /**
   * Ends the match after this many rounds, from 1 to 1,000, even if nobody has reached the target.
   */
  readonly rounds?: number;
  /** Whether people may ask for a seat after the first deal. The default is false. */
  readonly latecomers?: boolean;
}

/** A person who waits for a seat in the next round. */
export interface Latecomer {
  readonly name: string;
  readonly tokenHash: string;
}

export interface Seat {
  readonly name: string;
  /** The hash of the token of the person who owns the seat. It is null if no person owns it. */
  readonly tokenHash: string | null;
  /** True while a bot plays the seat. A bot may also stand in for a person. */
  readonly bot: boolean;
  /** The level of the seat's bot. If it is missing, the room's level is used. */
  readonly level?: string;
  /** How many turns in a row the person has missed because the clock ran out. */
  readonly misses?: number;
}

/**
 * The seats and the match of one online game, as plain data for a store. It holds every player's
 * cards, so show players a `RoomView` instead.
 */
export interface Room {
  readonly id: string;
  readonly options: Required<MatchOptions> &
    Pick<RoomOptions, 'level' | 'clock' | 'rounds' | 'latecomers'>;
  readonly pace: number;
  readonly seats: readonly Seat[];
  /** The people who get a seat at the next deal, in the order in which they asked. */
  readonly queue?: readonly Latecomer[];
  /** Null until the host deals. */
  readonly match: Match | null;
  readonly news: readonly News[];
  /** What the bots do next, and the time at which they do it. */
  readonly due: (BotAction & { readonly at: number }) | null;
  /** The time at which the room began to wait for the player who must act now. */
  readonly waitingSince: number;
  /** The time at which that player first took their seat back from a bot, during this wait. */
  readonly cameBackAt?: number;
  /** How many lines the log has. */
  readonly lines: number;
  /** How many lines the log had before the current round was dealt. */
  readonly linesBeforeRound: number;
  /** The id of the room for the next match, once someone has asked for one. */
  readonly rematch: string | null;
  /** Set if the match ended before anyone reached the target score. */
  readonly ended?: { readonly winner: string | null };
}
