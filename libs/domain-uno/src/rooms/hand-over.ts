// Nobody can block a room: after a minute of waiting, the others may hand that seat to a bot.
import { ok, refuse, type Result } from '../result.js';
import type { RoomContext } from './room-context.js';
import { hostOf, seatWaitedFor, seatWithName } from './room-queries.js';
import type { Room } from './room-state.js';
import type { RoomUpdate } from './room-update.js';
import { giveSeatToBot } from './seat-changes.js';

export const HAND_OVER_MS = 60_000;

/** The time from which the seat that the room waits for may be given to a bot. */
export const handOverTimeOf = (room: Room): number => room.waitingSince + HAND_OVER_MS;

export function handOver(
  room: Room,
  typedName: string,
  { catalogue, now }: RoomContext,
): Result<Room> {
  const seat = seatWithName(room, typedName);
  if (!seat.ok) return seat;
  const { name, bot } = seat.value;
  const isLate = name === seatWaitedFor(room, catalogue)?.name && now() >= handOverTimeOf(room);
  if (isLate || bot) return ok(giveSeatToBot(room, name));
  return refuse('too-soon', `${name} has not been waited for a whole minute`);
}

/**
 * Returns the room's `waitingSince` after an update. During a match, a player cannot gain time by
 * leaving and coming back. Before the first deal, every update restarts the wait.
 */
export function waitingSinceAfter(
  before: Room,
  { room, restartsWait }: RoomUpdate,
  { catalogue, now }: RoomContext,
): number {
  if (!room.match || restartsWait) return now();
  const isSamePlayer =
    seatWaitedFor(room, catalogue)?.name === seatWaitedFor(before, catalogue)?.name;
  return isSamePlayer ? before.waitingSince : now();
}

/**
 * Before the first deal, guests must not replace a host who is watching the room. The room is
 * therefore saved every half minute, which restarts the wait. Returns the time of the next such
 * heartbeat, or Infinity if none is needed.
 */
export function nextHostHeartbeat(
  room: Room,
  watcherTokenHashes: readonly (string | undefined)[],
): number {
  const hasGuest = room.seats.filter(({ bot }) => !bot).length > 1;
  if (room.match || !hasGuest) return Infinity;
  const host = hostOf(room)!;
  const isHostWatching = watcherTokenHashes.some((hash) => hash === host.tokenHash);
  return isHostWatching ? room.waitingSince + HAND_OVER_MS / 2 : Infinity;
}
