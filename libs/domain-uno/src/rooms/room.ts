import type { BotAction } from '../dealer/bots.js';
import type { Match, MatchOptions } from '../dealer/match.js';
import type { Random } from '../dealer/random.js';
import { statusOf, type MatchView } from '../dealer/view.js';
import { awaitedSeat } from '../dealer/waits.js';
import type { Catalogue } from '../game/rules/catalogue.js';

/** How a room plays. */
export interface RoomOptions extends MatchOptions {
  /** The bots to seat after the host; none, if left out. */
  readonly bots?: number;
  /** The milliseconds before a bot acts, from 0 to 5,000; 900 if left out. At 0, bots act at once. */
  readonly pace?: number;
}

export interface Seat {
  readonly name: string;
  /** Null for a seat that no person owns. */
  readonly tokenHash: string | null;
  /** Played by a bot, for now. */
  readonly bot: boolean;
}

/** Something that happened, in words. `id` rises, so a client can tell what is new to it. */
export interface News {
  readonly id: number;
  readonly text: string;
}

/** The place where people sit down to a match, as plain data for a store. It is secret: show a view. */
export interface Room {
  readonly id: string;
  readonly options: Required<MatchOptions>;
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
}

/** What a room is played with. */
export interface Venue {
  readonly catalogue: Catalogue;
  readonly random: Random;
  now(): number;
}

export const HAND_OVER_MS = 60_000;

export type RoomStatus = 'waiting' | MatchView['status'];

export const roomStatus = ({ match }: Room): RoomStatus => (match ? statusOf(match) : 'waiting');

/** The first person who is still playing for themselves. */
export const hostOf = (room: Room): Seat | undefined => room.seats.find(({ bot }) => !bot);

/** Whoever holds the room up: the host before the deal, and then whoever the dealer waits for. */
export const awaitedIn = (room: Room, catalogue: Catalogue): Seat | undefined =>
  room.match
    ? room.seats[awaitedSeat(room.match, catalogue.rulebookOf(room.match.table.rules)) ?? -1]
    : hostOf(room);

export const seatWith = (room: Room, tokenHash: string | undefined): Seat | undefined =>
  room.seats.find((seat) => seat.tokenHash === tokenHash);
