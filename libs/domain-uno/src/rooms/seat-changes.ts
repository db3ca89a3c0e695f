// Adding and removing seats, and passing a seat between its owner and a bot.
import { findLookalike, findName } from '../dealer/player-names.js';
import { admitPlayer, DEFAULT_NAMES } from '../dealer/seating.js';
import { ok, refuse, type Result } from '../result.js';
import { latecomerWithName, removeFromQueue } from './latecomers.js';
import type { RoomContext } from './room-context.js';
import { withNews } from './room-news.js';
import { isPlayedByBot, seatNamesOf, seatWithName, seatWithToken } from './room-queries.js';
import { refuseAlreadyDealt } from './room-refusals.js';
import type { Room, Seat } from './room-state.js';

/** A bot to add to a room. */
export interface NewBot {
  /** The default is the first of Alice, Bob, Carol… that is not taken. */
  readonly name?: string;
  /** The default is the room's level. */
  readonly level?: string;
}

/** A request with the token and the name of an existing seat is a retry, and changes nothing. */
export function seatPerson(room: Room, typedName: string, tokenHash: string): Result<Room> {
  const ownSeat = seatWithToken(room, tokenHash);
  if (!ownSeat) return addSeat(room, typedName, { tokenHash, bot: false });
  const isRetry = findName([ownSeat.name], typedName.trim()) !== undefined;
  if (isRetry) return ok(room);
  if (room.match) return refuseAlreadyDealt();
  return refuse('duplicate-name', `you are at this table already, as ${ownSeat.name}`);
}

/** A bot without a name gets a default name that is neither taken nor in `reservedNames`. */
export function seatBot(
  room: Room,
  { name, level }: NewBot,
  { bots }: RoomContext,
  reservedNames: readonly string[] = [],
): Result<Room> {
  const levelError = bots.findLevelError(level);
  if (levelError) return refuse('bad-option', levelError);
  const takenNames = [...seatNamesOf(room), ...reservedNames];
  const freeName = DEFAULT_NAMES.find((candidate) => !findLookalike(takenNames, candidate));
  const seat = { tokenHash: null, bot: true, ...(level !== undefined && { level }) };
  // If no name is free, `addSeat` refuses the bot.
  return addSeat(room, name ?? freeName ?? '', seat);
}

function addSeat(room: Room, typedName: string, seat: Omit<Seat, 'name'>): Result<Room> {
  if (room.match) return refuseAlreadyDealt();
  const name = admitPlayer(typedName, seatNamesOf(room), room.options);
  if (!name.ok) return name;
  const seats = [...room.seats, { name: name.value, ...seat }];
  return ok(withNews({ ...room, seats }, { kind: 'sat-down', player: name.value }));
}

/** Removes a latecomer from the queue, or empties a seat before the first deal. */
export function removePlayer(room: Room, typedName: string): Result<Room> {
  const latecomer = latecomerWithName(room, typedName);
  if (latecomer) return ok(removeFromQueue(room, latecomer));
  const removed = seatWithName(room, typedName);
  // Where people can queue, an unknown name is a typing mistake or someone who has already left.
  if (room.match && (removed.ok || !room.options.latecomers)) return refuseAlreadyDealt();
  if (!removed.ok) return removed;
  const seats = room.seats.filter((seat) => seat !== removed.value);
  return ok(withNews({ ...room, seats }, { kind: 'left', player: removed.value.name }));
}

/** Returns the same room if a bot already plays the seat. */
export function giveSeatToBot(room: Room, name: string): Room {
  if (isPlayedByBot(room, name)) return room;
  const changed = changeSeat(room, name, (seat) => ({ ...withoutMisses(seat), bot: true }));
  return withNews(changed, { kind: 'bot-took-seat', player: name });
}

/** Returns the same room if the owner already plays the seat. */
export function returnSeatToOwner(room: Room, name: string): Room {
  if (!isPlayedByBot(room, name)) return room;
  const changed = changeSeat(room, name, (seat) => ({ ...withoutMisses(seat), bot: false }));
  return withNews(changed, { kind: 'came-back', player: name });
}

/** Counts a missed turn. The second miss in a row gives the seat to a bot. */
export function countMiss(room: Room, { name, misses }: Seat): Room {
  if (misses) return giveSeatToBot(room, name);
  return changeSeat(room, name, (seat) => ({ ...seat, misses: 1 }));
}

export const clearMisses = (room: Room, { name, misses }: Seat): Room =>
  misses ? changeSeat(room, name, withoutMisses) : room;

export function withoutMisses(seat: Seat): Seat {
  const { misses, ...otherFields } = seat;
  return misses === undefined ? seat : otherFields;
}

const changeSeat = (room: Room, name: string, change: (seat: Seat) => Seat): Room => ({
  ...room,
  seats: room.seats.map((seat) => (seat.name === name ? change(seat) : seat)),
});
