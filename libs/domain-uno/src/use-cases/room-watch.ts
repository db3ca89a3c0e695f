import type { RoomNotifier, RoomServices, StoredRoom } from '../ports.js';
import type { RoomKeeper } from './room-keeper.js';

const RETRY_MS = 1000;

/** Undefined means that the room has been deleted. */
export type Watcher = (stored: StoredRoom | undefined) => void;

/** All who watch one room in this process. They share each load, and keep its bots playing. */
export class RoomWatch {
  private readonly watchers = new Set<Watcher>();
  private readonly unsubscribe: () => void;
  private cancel = (): void => {};
  private isLoading = false;
  private heardOf = 0;

  constructor(
    private latest: StoredRoom,
    private readonly keeper: RoomKeeper,
    notifier: RoomNotifier,
    private readonly services: RoomServices,
    private readonly onEmpty: () => void,
  ) {
    this.unsubscribe = notifier.subscribe(latest.room.id, (version) => {
      this.heardOf = Math.max(this.heardOf, version);
      if (version > this.latest.version) void this.refresh();
    });
    // It may have changed between its load and this subscription.
    this.refreshIn(0);
  }

  /** `stored` is what the newcomer has just loaded. Gives the way to stop watching. */
  add(watcher: Watcher, stored: StoredRoom): () => void {
    if (stored.version > this.latest.version) this.show(stored);
    this.watchers.add(watcher);
    watcher(this.latest);
    return () => {
      if (!this.watchers.delete(watcher) || this.watchers.size > 0) return;
      this.cancel();
      this.unsubscribe();
      this.onEmpty();
    };
  }

  private refreshIn(ms: number): void {
    this.cancel();
    this.cancel = this.services.after(ms, () => void this.refresh());
  }

  private async refresh(): Promise<void> {
    if (this.isLoading) return;
    this.isLoading = true;
    const stored = await this.keeper.load(this.latest.room.id).catch(() => undefined);
    this.isLoading = false;
    if (this.watchers.size === 0) return;
    // A store that is away may come back.
    if (!stored) return this.refreshIn(RETRY_MS);
    if (stored.ok) this.show(stored.value);
    else for (const watcher of [...this.watchers]) watcher(undefined);
  }

  private show(stored: StoredRoom): void {
    const isNew = stored.version > this.latest.version;
    if (isNew) this.latest = stored;
    const { room, version } = this.latest;
    if (this.heardOf > version) this.refreshIn(0);
    else if (room.due) this.refreshIn(Math.max(room.due.at - this.services.now(), 0));
    this.heardOf = 0;
    if (isNew) for (const watcher of [...this.watchers]) watcher(stored);
  }
}
