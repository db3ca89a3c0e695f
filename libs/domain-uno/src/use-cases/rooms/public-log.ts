import type { RoomStore } from '../../ports.js';
import { roomStatus, type Room } from '../../rooms/room-state.js';

/** A room's log in chunks, without the `hand` lines of a round that is under way. */
export async function* publicLog(room: Room, store: RoomStore): AsyncGenerator<string> {
  const secretFrom = roomStatus(room) === 'playing' ? room.linesBeforeRound : room.lines;
  let read = 0;
  for await (const lines of store.readLog(room.id)) {
    // Lines saved since the room was loaded may be of a new round.
    const shown = lines.filter(
      (line) => ++read <= room.lines && (read <= secretFrom || !line.startsWith('hand ')),
    );
    if (shown.length > 0) yield `${shown.join('\n')}\n`;
  }
}
