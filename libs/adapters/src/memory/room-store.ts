import type { Room, RoomEntry, RoomStore, StoredRoom } from '@arbitro/domain-uno';

interface RoomRecord {
  latest: StoredRoom;
  readonly logLines: string[];
  /** The action of each request, by its idempotency key. */
  readonly requests: Map<string, string>;
}

/** Keeps rooms in memory, for as long as the process runs. */
export class MemoryRoomStore implements RoomStore {
  private readonly records = new Map<string, RoomRecord>();

  async load(id: string): Promise<StoredRoom | undefined> {
    return this.records.get(id)?.latest;
  }

  async save(room: Room, buildsOn: number, { lines, request }: RoomEntry): Promise<boolean> {
    const existing = this.records.get(room.id);
    const currentVersion = existing?.latest.version ?? 0;
    if (currentVersion !== buildsOn) return false;

    const latest = { room, version: buildsOn + 1 };
    const record: RoomRecord = existing ?? { latest, logLines: [], requests: new Map() };
    record.latest = latest;
    // `push(...lines)` would overflow the stack for a very long entry.
    for (const line of lines) record.logLines.push(line);
    if (request) record.requests.set(request.key, request.action);
    this.records.set(room.id, record);
    return true;
  }

  async findRequest(id: string, key: string): Promise<string | undefined> {
    return this.records.get(id)?.requests.get(key);
  }

  async *readLog(id: string): AsyncGenerator<readonly string[]> {
    yield this.records.get(id)?.logLines ?? [];
  }
}
