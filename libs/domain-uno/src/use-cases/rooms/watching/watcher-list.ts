import type { StoredRoom } from '../../../ports.js';

/** One caller of `Rooms.watch`. Its functions never throw. */
export interface Watcher {
  readonly tokenHash: string | undefined;
  /** Undefined means that the room has been deleted. */
  show(stored: StoredRoom | undefined): void;
  onFailure(error: unknown): void;
}

/** Equal versions are not enough: a room that is restored from a backup uses its versions again. */
export const isSameStoredRoom = (a: StoredRoom, b: StoredRoom): boolean =>
  a.version === b.version && JSON.stringify(a.room) === JSON.stringify(b.room);

/** The watchers of one room. It remembers what each saw last, so that no view is sent twice. */
export class WatcherList {
  private readonly lastShown = new Map<Watcher, StoredRoom>();

  get isEmpty(): boolean {
    return this.lastShown.size === 0;
  }

  toArray(): Watcher[] {
    return [...this.lastShown.keys()];
  }

  add(watcher: Watcher, alreadyShown: StoredRoom): void {
    this.lastShown.set(watcher, alreadyShown);
  }

  /** Returns false if the watcher had already been removed. */
  remove(watcher: Watcher): boolean {
    return this.lastShown.delete(watcher);
  }

  /**
   * Shows a watcher the latest room. Before that, it shows those of `earlier` that the watcher has
   * not seen, because a room keeps only its recent news.
   */
  showUpTo(watcher: Watcher, earlier: readonly StoredRoom[], latest: StoredRoom): void {
    for (const stored of earlier) {
      const shown = this.lastShown.get(watcher);
      const isUnseen = shown && shown.version < stored.version && stored.version < latest.version;
      if (isUnseen) this.show(watcher, stored);
    }
    this.show(watcher, latest);
  }

  showDeleted(watcher: Watcher): void {
    if (this.lastShown.has(watcher)) watcher.show(undefined);
  }

  /**
   * Does nothing for a watcher that has stopped, which it may do while it is being shown a room.
   */
  private show(watcher: Watcher, stored: StoredRoom): void {
    const shown = this.lastShown.get(watcher);
    if (!shown || isSameStoredRoom(shown, stored)) return;
    this.lastShown.set(watcher, stored);
    watcher.show(stored);
  }
}
