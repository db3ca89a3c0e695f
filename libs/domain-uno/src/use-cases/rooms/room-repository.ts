import { RuleError } from '../../game/rules/rule-error.js';
import type { RoomEntry, RoomNotifier, RoomServices, RoomStore, StoredRoom } from '../../ports.js';
import { ok, refuse, type Result } from '../../result.js';
import { BotPlay } from '../../rooms/bot-play.js';
import type { RoomContext } from '../../rooms/room-context.js';
import { seatWaitedFor } from '../../rooms/room-queries.js';
import type { Room } from '../../rooms/room-state.js';
import type { RoomUpdate } from '../../rooms/room-update.js';
import { playTimedOutTurn, turnDeadlineOf } from '../../rooms/turn-clock.js';
import { KeyedQueue } from './keyed-queue.js';

type Change = (room: Room) => Result<RoomUpdate> | Promise<Result<RoomUpdate>>;

interface Asking {
  readonly request?: RoomEntry['request'];
  /** The token hash of a seat that is acting, and so is in time if its clock has gone unnoticed. */
  readonly actorTokenHash?: string;
}

interface Observer {
  onSaved(before: StoredRoom, after: StoredRoom): void;
  /** This process has tried to save what was due. It loses if another has been quicker. */
  onRace(id: string, isWon: boolean): void;
}

/**
 * Loads and saves rooms. Changes to one room queue up, so that only other processes can race them,
 * and whoever loses a race starts again from the winner's room.
 */
export class RoomRepository {
  private readonly queues = new KeyedQueue();

  constructor(
    private readonly store: RoomStore,
    private readonly notifier: RoomNotifier,
    private readonly services: RoomServices,
    private readonly context: RoomContext,
    private readonly observer: Observer,
  ) {}

  /** False if there is a room with this id already. */
  async create(make: () => Result<RoomUpdate>): Promise<Result<StoredRoom | false>> {
    const next = await this.attempt(make);
    if (!next.ok) return next;
    const unsaved = { room: next.value.room, version: 0 };
    return ok(await this.save(unsaved, next.value, new BotPlay(this.context)));
  }

  /** The room, after the action of a bot that is due, or of a clock that has run out. */
  async load(id: string): Promise<Result<StoredRoom>> {
    const stored = await this.loadAsSaved(id);
    if (!stored.ok || this.dueAt(stored.value.room) > this.services.now()) return stored;
    return this.queues.run(id, () => this.catchUp(stored, new BotPlay(this.context)));
  }

  /** A change that gives back the same room saves nothing. */
  update(
    id: string,
    change: Change,
    { request, actorTokenHash: actor }: Asking = {},
  ): Promise<Result<StoredRoom>> {
    const bots = new BotPlay(this.context);
    return this.queues.run(id, async () => {
      for (;;) {
        const stored = await this.catchUp(await this.loadAsSaved(id), bots, actor);
        if (!stored.ok) return stored;
        const next = await this.attempt(() => change(stored.value.room));
        if (!next.ok) return next;
        if (next.value.room === stored.value.room)
          return this.catchUp(await this.loadAsSaved(id), bots);
        const saved = await this.save(stored.value, next.value, bots, request);
        if (saved) return ok(saved);
      }
    });
  }

  /** When a bot or the clock acts next; Infinity, if neither will. */
  dueAt(room: Room): number {
    return Math.min(room.due?.at ?? Infinity, turnDeadlineOf(room, this.context) ?? Infinity);
  }

  /** Saves one change at most, so that a room which nobody has looked at has waited. */
  private async catchUp(
    loaded: Result<StoredRoom>,
    bots: BotPlay,
    actor?: string,
  ): Promise<Result<StoredRoom>> {
    let stored = loaded;
    while (stored.ok && !bots.isSpent) {
      const next = this.playDue(stored.value.room, bots, actor);
      if (!next) break;
      const saved = await this.save(stored.value, next, bots);
      this.observer.onRace(stored.value.room.id, saved !== false);
      if (saved) return ok(saved);
      stored = await this.loadAsSaved(stored.value.room.id);
    }
    return stored;
  }

  private playDue(room: Room, bots: BotPlay, actor: string | undefined): RoomUpdate | undefined {
    const now = this.services.now();
    if (room.due && room.due.at <= now) return bots.playDue(room);
    const isLate =
      this.dueAt(room) <= now && seatWaitedFor(room, this.context.catalogue)!.tokenHash !== actor;
    return isLate ? playTimedOutTurn(room, this.context) : undefined;
  }

  /** The room as it was saved, whatever is due. */
  async loadAsSaved(id: string): Promise<Result<StoredRoom>> {
    const stored = await this.store.load(id);
    if (!stored) return refuse('table-not-found', 'there is no table with this id');
    const { options, match } = stored.room;
    const lacks = (what: string): string => `this table needs ${what}, which this program lacks`;
    const rule = this.context.catalogue.findUnknown([
      ...options.rules,
      ...(match?.table.rules ?? []),
    ]);
    if (rule !== undefined) return refuse('unknown-rule', lacks(`the rule ${rule}`));
    const level = this.context.bots.findUnknownLevel(stored.room);
    return level === undefined ? ok(stored) : refuse('unknown-level', lacks(`the bot ${level}`));
  }

  private async attempt(work: () => ReturnType<Change>): Promise<Result<RoomUpdate>> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      this.services.onError?.(error);
      return refuse(error.code, error.message);
    }
  }

  private async save(
    before: StoredRoom,
    next: RoomUpdate,
    bots: BotPlay,
    request?: RoomEntry['request'],
  ): Promise<StoredRoom | false> {
    const { room, lines } = bots.answer(before.room, next);
    if (!(await this.store.save(room, before.version, { lines, request }))) return false;
    const saved = { room, version: before.version + 1 };
    this.observer.onSaved(before, saved);
    this.notifier.publish(room.id, saved.version);
    return saved;
  }
}
