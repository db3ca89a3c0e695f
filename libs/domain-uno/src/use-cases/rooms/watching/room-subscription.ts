import type { RoomNotifier, RoomServices, StoredRoom } from '../../../ports.js';
import { ok, type Result } from '../../../result.js';
import { nextDueTime } from '../../../rooms/automatic-play.js';
import { nextHostHeartbeat } from '../../../rooms/hand-over.js';
import type { RoomContext } from '../../../rooms/room-context.js';
import type { Room } from '../../../rooms/room-state.js';
import { updateWithoutPlay } from '../../../rooms/room-update.js';
import type { RaceOutcome, RoomRepository } from '../room-repository.js';
import { freshnessAfterNotification, needsRefresh, type Freshness } from './freshness.js';
import { RefreshTimer } from './refresh-timer.js';
import { isSameStoredRoom, WatcherList, type Watcher } from './watcher-list.js';

const RETRY_DELAY_MS = 1000;

type SubscriptionState =
  /** A notification or the timer starts the next refresh. */
  | 'idle'
  /**
   * Notifications and new watchers only change `freshness`, which is read when the refresh ends.
   */
  | 'refreshing'
  /** The last watcher has stopped. A new watcher gets a new subscription. */
  | 'closed';

/**
 * Keeps one room up to date for all its watchers in this process. A refresh loads the room once and
 * shows it to all of them. Loading also plays what is due, so the timer keeps bots and the clock
 * going.
 */
export class RoomSubscription {
  private state: SubscriptionState = 'idle';
  private freshness: Freshness = { kind: 'fresh' };
  /** The room before and after each save by this process, since the latest refresh began. */
  private ownSaves: StoredRoom[] = [];

  private readonly watchers = new WatcherList();
  private readonly timer: RefreshTimer;
  private readonly unsubscribe: () => void;

  constructor(
    /** The room as the latest refresh found it. */
    private copy: StoredRoom,
    private readonly repository: RoomRepository,
    notifier: RoomNotifier,
    services: RoomServices,
    private readonly context: RoomContext,
    private readonly onClosed: () => void,
  ) {
    this.timer = new RefreshTimer(services, () => void this.refresh());
    this.unsubscribe = notifier.subscribe(copy.room.id, (version) => this.onNotified(version));
  }

  /** Adds a watcher that has loaded the room by itself, and has already been shown it. */
  add(watcher: Watcher, alreadyShown: StoredRoom): void {
    // The room may have changed since the watcher loaded it: before the notifier was subscribed to,
    // during a refresh that does not include the watcher, or in a refresh that has already ended.
    const isFirst = this.watchers.isEmpty;
    const mayHaveMissedChange =
      isFirst || this.state === 'refreshing' || !isSameStoredRoom(alreadyShown, this.copy);
    if (mayHaveMissedChange) this.freshness = { kind: 'must-load' };
    this.watchers.add(watcher, alreadyShown);
    if (this.state === 'idle') this.scheduleRefresh();
  }

  remove(watcher: Watcher): void {
    const wasWatching = this.watchers.remove(watcher);
    if (!wasWatching || !this.watchers.isEmpty) return;
    this.state = 'closed';
    this.timer.cancel();
    this.unsubscribe();
    this.onClosed();
  }

  /** Remembers a save by this process. The refresh starts when its notification arrives. */
  recordOwnSave(before: StoredRoom, after: StoredRoom): void {
    this.ownSaves.push(before, after);
  }

  recordRace(outcome: RaceOutcome): void {
    this.timer.recordRace(outcome);
  }

  private onNotified(version: number): void {
    this.freshness = freshnessAfterNotification(this.freshness, version, this.copy.version);
    const ownSave = this.ownSaves.at(-1);
    // After a restore from a backup, a new save can have the same version as the copy.
    const isChange = version !== this.copy.version || ownSave !== undefined;
    if (!isChange) return;
    const canSkipLoad =
      ownSave?.version === version &&
      version > this.copy.version &&
      this.freshness.kind !== 'must-load';
    void this.refresh(canSkipLoad ? ownSave : undefined);
  }

  /**
   * Gets the latest room, shows it, and schedules the next refresh. `ownSave` replaces the load.
   */
  private async refresh(ownSave?: StoredRoom): Promise<void> {
    if (this.state !== 'idle') return;
    this.state = 'refreshing';
    this.freshness = { kind: 'fresh' };
    const earlierSaves = this.ownSaves;
    this.ownSaves = [];
    // A watcher that is added later may already have seen a newer room than this refresh finds.
    const watchers = this.watchers.toArray();

    try {
      const latest = await (ownSave ? ok(ownSave) : this.load());
      if (latest.ok) {
        this.showLatest(watchers, earlierSaves, latest.value);
        this.scheduleRefresh();
      } else {
        // The room has been deleted, or it needs a rule or a bot that this program does not have.
        for (const watcher of watchers) this.watchers.showDeleted(watcher);
      }
    } catch (error) {
      for (const watcher of watchers) watcher.onFailure(error);
      this.scheduleRetry();
    }

    if (this.state === 'refreshing') this.state = 'idle';
  }

  private load(): Promise<Result<StoredRoom>> {
    const { id } = this.copy.room;
    const isHeartbeatDue = (room: Room): boolean => this.heartbeatTime(room) <= this.context.now();
    if (!isHeartbeatDue(this.copy.room)) return this.repository.load(id);
    // Another process may have saved the heartbeat already. If not, a new object forces a save.
    return this.repository.update(id, (room) =>
      ok(updateWithoutPlay(isHeartbeatDue(room) ? { ...room } : room)),
    );
  }

  private showLatest(watchers: Watcher[], earlierSaves: StoredRoom[], latest: StoredRoom): void {
    this.copy = latest;
    const saves = [...earlierSaves, ...this.ownSaves];
    for (const watcher of watchers) this.watchers.showUpTo(watcher, saves, latest);
    // If the load itself saved this room, a later notification of it needs no refresh.
    if (this.ownSaves.at(-1) === latest) this.ownSaves = [];
  }

  private scheduleRefresh(): void {
    if (this.state === 'closed') return;
    const { room, version } = this.copy;
    if (needsRefresh(this.freshness, version)) this.timer.startIn(0);
    else this.timer.startForEarlierOf(nextDueTime(room, this.context), this.heartbeatTime(room));
  }

  /** Tries again after a failed refresh, because the store may become available again. */
  private scheduleRetry(): void {
    if (this.state === 'closed') return;
    this.freshness = { kind: 'must-load' };
    this.timer.startIn(RETRY_DELAY_MS);
  }

  private heartbeatTime(room: Room): number {
    const tokenHashes = this.watchers.toArray().map(({ tokenHash }) => tokenHash);
    return nextHostHeartbeat(room, tokenHashes);
  }
}
