import { Rooms, type Room } from '@arbitro/domain-uno';
import { MemoryRoomNotifier, MemoryRoomStore } from '../memory/index.js';
import { systemServices } from '../system/index.js';

/** A new room with a match under way. */
export async function aRoom(): Promise<Room> {
  const store = new MemoryRoomStore();
  const rooms = new Rooms(store, new MemoryRoomNotifier(), systemServices);
  const opened = await rooms.open("Zoë'", { bots: 2 });
  if (!opened.ok) throw new Error(opened.refusal.message);
  const { room, token } = opened.value;
  await rooms.deal(room.id, token);
  return (await store.load(room.id))!.room;
}
