import type { RoomNotifier } from '@arbitro/domain-uno';

type Listener = (version: number) => void;

/** Notifies the subscribers in this process only. */
export class MemoryRoomNotifier implements RoomNotifier {
  private readonly listenersByRoom = new Map<string, Set<Listener>>();

  /** The ids of the rooms that have a subscriber. */
  get watched(): string[] {
    return [...this.listenersByRoom.keys()];
  }

  publish(id: string, version: number): void {
    // This is a copy, because a listener may subscribe or unsubscribe when it is called.
    const listeners = [...(this.listenersByRoom.get(id) ?? [])];
    for (const listener of listeners) listener(version);
  }

  subscribe(id: string, listener: (version: number) => void): () => void {
    // The wrapper keeps two subscriptions of the same function apart.
    const subscription: Listener = (version) => listener(version);
    const listeners = this.listenersByRoom.get(id) ?? new Set();
    listeners.add(subscription);
    this.listenersByRoom.set(id, listeners);
    return () => {
      const wasSubscribed = listeners.delete(subscription);
      if (wasSubscribed && listeners.size === 0) this.listenersByRoom.delete(id);
    };
  }
}
