import type { RoomNotifier } from '@arbitro/domain-uno';

/** Tells the listeners in this process. */
export class MemoryRoomNotifier implements RoomNotifier {
  private readonly listeners = new Map<string, Set<(version: number) => void>>();

  /** The ids of the rooms that have a listener. */
  get watched(): string[] {
    return [...this.listeners.keys()];
  }

  publish(id: string, version: number): void {
    for (const listener of [...(this.listeners.get(id) ?? [])]) listener(version);
  }

  subscribe(id: string, listener: (version: number) => void): () => void {
    const own = (version: number): void => listener(version);
    const ofRoom = this.listeners.get(id) ?? new Set();
    this.listeners.set(id, ofRoom.add(own));
    return () => {
      if (ofRoom.delete(own) && ofRoom.size === 0) this.listeners.delete(id);
    };
  }
}
