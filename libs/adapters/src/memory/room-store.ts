import type { Room, RoomEntry, RoomStore, StoredRoom } from '@arbitro/domain-uno';

interface Kept {
  stored: StoredRoom;
  readonly lines: string[];
  readonly requests: Map<string, string>;
}

/** Keeps rooms for as long as the process runs. */
export class MemoryRoomStore implements RoomStore {
  private readonly rooms = new Map<string, Kept>();

  async load(id: string): Promise<StoredRoom | undefined> {
    return this.rooms.get(id)?.stored;
  }

  async save(room: Room, buildsOn: number, { lines, request }: RoomEntry): Promise<boolean> {
    const earlier = this.rooms.get(room.id);
    if ((earlier?.stored.version ?? 0) !== buildsOn) return false;
    const stored = { room, version: buildsOn + 1 };
    const kept: Kept = earlier ?? { stored, lines: [], requests: new Map() };
    kept.stored = stored;
    for (const line of lines) kept.lines.push(line);
    if (request) kept.requests.set(request.key, request.action);
    this.rooms.set(room.id, kept);
    return true;
  }

  async findRequest(id: string, key: string): Promise<string | undefined> {
    return this.rooms.get(id)?.requests.get(key);
  }

  async *readLog(id: string): AsyncGenerator<readonly string[]> {
    yield this.rooms.get(id)?.lines ?? [];
  }
}
