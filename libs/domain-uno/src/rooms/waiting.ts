// Who holds a room up, and since when.
import type { Next } from './play.js';
import { awaitedIn, HAND_OVER_MS, hostOf, type Room } from './room.js';
import type { Venue } from './venue.js';

/** Only a move restarts the minute of a player, so that getting up and sitting down does not. */
export function waitingSince(
  before: Room,
  { room, hasMoved }: Next,
  { catalogue, now }: Venue,
): number {
  const isSameWait =
    room.match &&
    !hasMoved &&
    awaitedIn(room, catalogue)?.name === awaitedIn(before, catalogue)?.name;
  return isSameWait ? before.waitingSince : now();
}

/**
 * When to note that the host is still there, if one of these watchers is a host whom a guest waits
 * for. Any save restarts the minute of a lobby.
 */
export function nextSignOfHost(room: Room, watching: readonly unknown[]): number | undefined {
  const hasGuest = room.seats.filter(({ bot }) => !bot).length > 1;
  if (room.match || !hasGuest || !watching.includes(hostOf(room)!.tokenHash)) return undefined;
  return room.waitingSince + HAND_OVER_MS / 2;
}
