// Sitting down, getting up, and handing a seat to a bot and back.
import { findLookalike, findName } from '../dealer/player-names.js';
import { admitPlayer, DEFAULT_NAMES } from '../dealer/seating.js';
import { quote } from '../log/log-error.js';
import { ok, refuse, type Result } from '../result.js';
import type { RoomContext } from './room-context.js';
import { withNews } from './room-news.js';
import {
  HAND_OVER_MS,
  hostOf,
  seatWaitedFor,
  seatWithToken,
  type Room,
  type Seat,
} from './room-state.js';

/** A bot to seat. */
export interface NewBot {
  /** The first of Alice, Bob, Carol… that is free, if left out. */
  readonly name?: string;
  /** The room's, if left out. */
  readonly level?: string;
}

const namesIn = ({ seats }: Room): string[] => seats.map(({ name }) => name);

const dealtAlready = (): Result<never> => refuse('already-dealt', 'the match has begun');

function withSeat(room: Room, typed: string, seat: Omit<Seat, 'name'>): Result<Room> {
  if (room.match) return dealtAlready();
  const name = admitPlayer(typed, namesIn(room), room.options);
  if (!name.ok) return name;
  const seats = [...room.seats, { name: name.value, ...seat }];
  return ok(withNews({ ...room, seats }, { kind: 'sat-down', player: name.value }));
}

/** The same token and name again are a retry, and change nothing. */
export function seatPerson(room: Room, typed: string, tokenHash: string): Result<Room> {
  const taken = seatWithToken(room, tokenHash);
  if (taken && findName([taken.name], typed.trim())) return ok(room);
  if (!taken || room.match) return withSeat(room, typed, { tokenHash, bot: false });
  return refuse('duplicate-name', `you are at this table already, as ${taken.name}`);
}

/** A bot without a name gets none of the `promised` ones. */
export function seatBot(
  room: Room,
  { name, level }: NewBot,
  { bots }: RoomContext,
  promised: readonly string[] = [],
): Result<Room> {
  const unknown = bots.findLevelError(level);
  if (unknown) return refuse('bad-option', unknown);
  const free = DEFAULT_NAMES.find((each) => !findLookalike([...namesIn(room), ...promised], each));
  const seat = { tokenHash: null, bot: true, ...(level !== undefined && { level }) };
  return withSeat(room, name ?? free ?? '', seat);
}

export function byHost(room: Room, seat: Seat, what: string): Result<Room> {
  const host = hostOf(room)!.name;
  return host === seat.name
    ? ok(room)
    : refuse('not-the-host', `only the host, ${host}, may ${what}`);
}

function seatNamed(room: Room, typed: string): Result<Seat> {
  const name = findName(namesIn(room), typed);
  const seat = room.seats.find((each) => each.name === name);
  return seat ? ok(seat) : refuse('unknown-player', `${quote(typed)} is not at this table`);
}

export function removeSeat(room: Room, name: string): Result<Room> {
  if (room.match) return dealtAlready();
  const seat = seatNamed(room, name);
  if (!seat.ok) return seat;
  const seats = room.seats.filter((each) => each !== seat.value);
  return ok(withNews({ ...room, seats }, { kind: 'left', player: seat.value.name }));
}

const changeSeat = (room: Room, name: string, change: (seat: Seat) => Seat): Room => ({
  ...room,
  seats: room.seats.map((seat) => (seat.name === name ? change(seat) : seat)),
});

export function withoutMisses(seat: Seat): Seat {
  const { misses, ...rest } = seat;
  return misses === undefined ? seat : rest;
}

export function withBot(room: Room, { name }: Seat, bot: boolean): Room {
  if (room.seats.some((seat) => seat.name === name && seat.bot === bot)) return room;
  const changed = changeSeat(room, name, (seat) => ({ ...withoutMisses(seat), bot }));
  return withNews(changed, { kind: bot ? 'bot-took-seat' : 'came-back', player: name });
}

/** A second miss running gives the seat to a bot. */
export const withMissedTurn = (room: Room, seat: Seat): Room =>
  seat.misses
    ? withBot(room, seat, true)
    : changeSeat(room, seat.name, (each) => ({ ...each, misses: 1 }));

export const withMissesCleared = (room: Room, { name, misses }: Seat): Room =>
  misses ? changeSeat(room, name, withoutMisses) : room;

export function handOver(room: Room, name: string, { catalogue, now }: RoomContext): Result<Room> {
  const seat = seatNamed(room, name);
  if (!seat.ok) return seat;
  const isLate =
    seat.value.name === seatWaitedFor(room, catalogue)?.name &&
    now() >= room.waitingSince + HAND_OVER_MS;
  if (isLate || seat.value.bot) return ok(withBot(room, seat.value, true));
  return refuse('too-soon', `${seat.value.name} has not been waited for a whole minute`);
}
