// Who holds a room up, and since when.
import type { RoomContext } from './room-context.js';
import type { RoomUpdate } from './room-play.js';
import { HAND_OVER_MS, hostOf, seatWaitedFor, type Room } from './room-state.js';

/** Only a move restarts the minute of a player, so that getting up and sitting down does not. */
export function waitingSinceAfter(
  before: Room,
  { room, restartsWait: restartsWait }: RoomUpdate,
  { catalogue, now }: RoomContext,
): number {
  const isSameWait =
    room.match &&
    !restartsWait &&
    seatWaitedFor(room, catalogue)?.name === seatWaitedFor(before, catalogue)?.name;
  return isSameWait ? before.waitingSince : now();
}

/**
 * When to note that the host is still there, if one of these watchers is a host whom a guest waits
 * for. Any save restarts the minute of a lobby.
 */
export function nextHostHeartbeat(room: Room, watching: readonly unknown[]): number | undefined {
  const hasGuest = room.seats.filter(({ bot }) => !bot).length > 1;
  if (room.match || !hasGuest || !watching.includes(hostOf(room)!.tokenHash)) return undefined;
  return room.waitingSince + HAND_OVER_MS / 2;
}
