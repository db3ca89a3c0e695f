// Nobody can block a room: after a minute of waiting, the others may hand that seat to a bot.
import { ok, refuse, type Result } from '../result.js';
import type { RoomContext } from './room-context.js';
import { hostOf, seatWaitedFor, seatWithName } from './room-queries.js';
import type { Room } from './room-state.js';
import type { RoomUpdate } from './room-update.js';
import { giveSeatToBot } from './seat-changes.js';

export const HAND_OVER_MS = 60_000;

/** The time from which the seat that the room waits for may be given to a bot. */
export const handOverTimeOf = ({ waitingSince, cameBackAt = 0 }: Room): number =>
  Math.max(waitingSince, cameBackAt) + HAND_OVER_MS;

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
 * Returns the updated room with its `waitingSince` and `cameBackAt`. A player who takes their seat
 * back gets a new minute, but only once in each wait, so they cannot block the room in that way.
 * Before the first deal, every update restarts the wait.
 */
export function withWaitTimed(
  before: Room,
  { room, restartsWait }: RoomUpdate,
  { catalogue, now }: RoomContext,
): Room {
  if (!room.match || restartsWait) return withNewWait(room, now());
  const seatBefore = seatWaitedFor(before, catalogue);
  const seat = seatWaitedFor(room, catalogue);
  if (seat?.name !== seatBefore?.name) return withNewWait(room, now());

  const hasComeBack = seatBefore?.bot && !seat?.bot;
  return hasComeBack && !hasHadNewMinute(room) ? { ...room, cameBackAt: now() } : room;
}

function withNewWait(room: Room, waitingSince: number): Room {
  const waiting = { ...room, waitingSince };
  delete waiting.cameBackAt;
  return waiting;
}

/** An older release that shares the store may leave `cameBackAt` behind from an earlier wait. */
const hasHadNewMinute = ({ waitingSince, cameBackAt }: Room): boolean =>
  cameBackAt !== undefined && cameBackAt >= waitingSince;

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
