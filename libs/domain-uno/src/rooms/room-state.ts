import { awaitedSeat } from '../dealer/awaited-seat.js';
import type { MatchView } from '../dealer/match-view.js';
import type { Match, MatchOptions } from '../dealer/match.js';
import type { BotAction } from '../dealer/next-bot-action.js';
import { matchStatus } from '../dealer/view.js';
import type { Catalogue } from '../game/rules/catalogue.js';
import type { News } from './room-events.js';

/** How a room plays. */
export interface RoomOptions extends MatchOptions {
  /** The bots to seat after the host; none, if left out. */
  readonly bots?: number;
  /** The milliseconds before a bot acts, from 0 to 5,000; 900 if left out. At 0, bots act at once. */
  readonly pace?: number;
  /** The kind of its bots: one of `LEVELS`, or of the host's own; `house`, if left out. */
  readonly level?: string;
  /** The seconds that a person has for each move, from 5 to 600; no limit, if left out. */
  readonly clock?: number;
  /** The match also ends after this many rounds, from 1 to 1,000. */
  readonly rounds?: number;
}

export interface Seat {
  readonly name: string;
  /** Null for a seat that no person owns. */
  readonly tokenHash: string | null;
  /** Played by a bot, for now. */
  readonly bot: boolean;
  /** The kind of its bot, where that is not the room's. */
  readonly level?: string;
  /** How many times running its clock has run out. */
  readonly misses?: number;
}

/** The place where people sit down to a match, as plain data for a store. It is secret: show a view. */
export interface Room {
  readonly id: string;
  readonly options: Required<MatchOptions> & Pick<RoomOptions, 'level' | 'clock' | 'rounds'>;
  readonly pace: number;
  readonly seats: readonly Seat[];
  /** Null until the host deals. */
  readonly match: Match | null;
  readonly news: readonly News[];
  /** The next action of a bot, and its time. */
  readonly due: (BotAction & { readonly at: number }) | null;
  /** Since when the same player has been waited for. */
  readonly waitingSince: number;
  /** How many lines the log has, and how many of them were there before this round. */
  readonly lines: number;
  readonly linesBeforeRound: number;
  /** The room of the next match, once someone has asked for one. */
  readonly rematch: string | null;
  /** Set once the match has ended short of its target. */
  readonly ended?: { readonly winner: string | null };
}

export const HAND_OVER_MS = 60_000;

export type RoomStatus = 'waiting' | MatchView['status'];

export function roomStatus({ match, ended }: Room): RoomStatus {
  if (!match) return 'waiting';
  return ended ? 'over' : matchStatus(match);
}

/** The first person who is still playing for themselves. */
export const hostOf = (room: Room): Seat | undefined => room.seats.find(({ bot }) => !bot);

/** Whoever holds the room up: the host before the deal, and then whoever the dealer waits for. */
export function seatWaitedFor(room: Room, catalogue: Catalogue): Seat | undefined {
  const { match, seats, ended } = room;
  if (!match) return hostOf(room);
  if (ended) return undefined;
  return seats[awaitedSeat(match, catalogue.rulebookOf(match.table.rules)) ?? -1];
}

export const seatWithToken = (room: Room, tokenHash: string | undefined): Seat | undefined =>
  room.seats.find((seat) => seat.tokenHash === tokenHash);
