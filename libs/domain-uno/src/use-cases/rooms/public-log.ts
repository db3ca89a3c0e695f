import type { RoomStore } from '../../ports.js';
import { roomStatus } from '../../rooms/room-queries.js';
import type { Room } from '../../rooms/room-state.js';

/**
 * Yields a room's log in chunks. The `hand` lines of a round in progress are secret, and left out.
 */
export async function* readPublicLog(room: Room, store: RoomStore): AsyncGenerator<string> {
  let linesRead = 0;
  for await (const batch of store.readLog(room.id)) {
    const publicLines = batch.filter((line, i) => isPublicLine(room, line, linesRead + i));
    linesRead += batch.length;
    if (publicLines.length > 0) yield `${publicLines.join('\n')}\n`;
  }
}

function isPublicLine(room: Room, line: string, index: number): boolean {
  // A line that was saved after the room was loaded may belong to a new round.
  if (index >= room.lines) return false;
  const isInRunningRound = roomStatus(room) === 'playing' && index >= room.linesBeforeRound;
  return !(isInRunningRound && line.startsWith('hand '));
}
