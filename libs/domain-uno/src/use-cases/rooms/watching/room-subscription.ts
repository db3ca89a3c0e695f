import type { RoomNotifier, RoomServices, StoredRoom } from '../../../ports.js';
import { ok, type Result } from '../../../result.js';
import { nextDueTime } from '../../../rooms/automatic-play.js';
import { nextHostHeartbeat } from '../../../rooms/hand-over.js';
import type { RoomContext } from '../../../rooms/room-context.js';
import type { Room } from '../../../rooms/room-state.js';
import { updateWithoutPlay } from '../../../rooms/room-update.js';
import type { RoomRepository } from '../room-repository.js';

const RETRY_MS = 1000;
const HEAD_START_MS = 100;

/** Neither function throws. */
export interface Watcher {
  readonly tokenHash: string | undefined;
  /** Undefined means that the room has been deleted. */
  show(stored: StoredRoom | undefined): void;
  onFailure(error: unknown): void;
}

/** A room that was restored from a backup goes through its versions a second time. */
const isSame = (one: StoredRoom, other: StoredRoom): boolean =>
  one.version === other.version && JSON.stringify(one.room) === JSON.stringify(other.room);

/** All who watch one room in this process. They share each load, and keep its bots and clock going. */
export class RoomSubscription {
  /** With what each was shown last. */
  private readonly watchers = new Map<Watcher, StoredRoom>();
  private readonly unsubscribe: () => void;
  private cancel = (): void => {};
  private isLoading = false;
  private lagMs = 0;
  /** A version that there was word of since the latest load began. */
  private heardOf: number | undefined;
  /** Someone may have missed a change, and only a load can tell. */
  private isLoadOwed = false;
  /** What this process has saved, and built on, since the latest load began. */
  private readonly passed: StoredRoom[] = [];

  constructor(
    private latest: StoredRoom,
    private readonly repository: RoomRepository,
    notifier: RoomNotifier,
    private readonly services: RoomServices,
    private readonly context: RoomContext,
    private readonly onEmpty: () => void,
  ) {
    this.unsubscribe = notifier.subscribe(latest.room.id, (version) => this.hear(version));
  }

  /** This process has changed the room, so the next word of it is news whatever its version. */
  expectChange(before: StoredRoom, after: StoredRoom): void {
    this.passed.push(before, after);
  }

  /** The loser gives the winner a head start from now on, so that each move is worked out once. */
  noteRace(isWon: boolean): void {
    this.lagMs = isWon ? 0 : HEAD_START_MS;
  }

  /** `stored` is what the newcomer has just loaded, and been shown. Gives the way to stop watching. */
  add(watcher: Watcher, stored: StoredRoom): () => void {
    const isFirst = this.watchers.size === 0;
    this.watchers.set(watcher, stored);
    // It may have changed since that load, unheard of or during the others' load.
    this.isLoadOwed ||= isFirst || this.isLoading || !isSame(stored, this.latest);
    if (!this.isLoading) this.planRefresh();
    return () => {
      if (!this.watchers.delete(watcher) || this.watchers.size > 0) return;
      this.cancel();
      this.unsubscribe();
      this.onEmpty();
    };
  }

  private hear(version: number): void {
    // Word may come out of order, so this one does not settle an earlier one.
    this.isLoadOwed ||= ![undefined, version, this.latest.version].includes(this.heardOf);
    this.heardOf = version;
    const saved = this.passed.at(-1);
    const isLatest =
      saved?.version === version && version > this.latest.version && !this.isLoadOwed;
    if (saved || version !== this.latest.version) void this.refresh(isLatest ? saved : undefined);
  }

  /** What this process has just `saved` need not be loaded again. */
  private async refresh(saved?: StoredRoom): Promise<void> {
    if (this.isLoading) return;
    // Whoever comes during the load has seen something newer than it may give.
    const audience = [...this.watchers.keys()];
    const passed = this.passed.splice(0);
    this.isLoading = true;
    this.isLoadOwed = false;
    this.heardOf = undefined;
    try {
      const loaded = await (saved ? ok(saved) : this.load());
      if (loaded.ok) this.latest = loaded.value;
      for (const watcher of audience) {
        if (loaded.ok) this.showSkipped(watcher, [...passed, ...this.passed]);
        this.show(watcher, loaded.ok ? loaded.value : undefined);
      }
      // If the load itself made the change, later word of it is no news.
      if (this.passed.at(-1) === this.latest) this.passed.length = 0;
      if (loaded.ok) this.planRefresh();
    } catch (error) {
      for (const watcher of audience) watcher.onFailure(error);
      // A store that is away may come back.
      this.isLoadOwed = true;
      this.refreshIn(RETRY_MS);
    }
    this.isLoading = false;
  }

  private load(): Promise<Result<StoredRoom>> {
    const { id } = this.latest.room;
    const isSignDue = (room: Room): boolean => this.signOfHostAt(room) <= this.services.now();
    return isSignDue(this.latest.room)
      ? this.repository.update(id, (room) =>
          ok(updateWithoutPlay(isSignDue(room) ? { ...room } : room)),
        )
      : this.repository.load(id);
  }

  /** A load may leap over a version whose news is no longer in the room. */
  private showSkipped(watcher: Watcher, passed: readonly StoredRoom[]): void {
    for (const stored of passed) {
      const shown = this.watchers.get(watcher)?.version ?? Infinity;
      if (shown < stored.version && stored.version < this.latest.version)
        this.show(watcher, stored);
    }
  }

  private show(watcher: Watcher, stored: StoredRoom | undefined): void {
    const shown = this.watchers.get(watcher);
    if (!shown || (stored && isSame(shown, stored))) return;
    if (stored) this.watchers.set(watcher, stored);
    watcher.show(stored);
  }

  private planRefresh(): void {
    const { room, version } = this.latest;
    const isBehind = this.isLoadOwed || (this.heardOf ?? version) !== version;
    const at = Math.min(nextDueTime(room, this.context) + this.lagMs, this.signOfHostAt(room));
    if (isBehind) this.refreshIn(0);
    else if (at < Infinity) this.refreshIn(Math.max(at - this.services.now(), 0));
  }

  private signOfHostAt(room: Room): number {
    const watching = [...this.watchers.keys()].map(({ tokenHash }) => tokenHash);
    return nextHostHeartbeat(room, watching);
  }

  private refreshIn(ms: number): void {
    this.cancel();
    if (this.watchers.size > 0) this.cancel = this.services.after(ms, () => void this.refresh());
  }
}
