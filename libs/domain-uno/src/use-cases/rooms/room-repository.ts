import { RuleError } from '../../game/rules/rule-error.js';
import type { RoomEntry, RoomNotifier, RoomServices, RoomStore, StoredRoom } from '../../ports.js';
import { ok, refuse, type Result } from '../../result.js';
import { completeUpdate, nextDueTime, playWhatIsDue } from '../../rooms/automatic-play.js';
import { BotRunner } from '../../rooms/bot-runner.js';
import type { RoomContext } from '../../rooms/room-context.js';
import { refuseUnlessPlayable } from '../../rooms/room-refusals.js';
import type { Room } from '../../rooms/room-state.js';
import type { RoomUpdate } from '../../rooms/room-update.js';
import { KeyedQueue } from './keyed-queue.js';

/**
 * Checks a request against a room, and returns the changed room or a refusal. It is called again
 * with the newer room if another process saves first.
 */
type RoomChange = (room: Room) => Result<RoomUpdate> | Promise<Result<RoomUpdate>>;

interface UpdateOptions {
  /** The request is saved together with the change, so that a repeat of it can be recognised. */
  readonly request?: RoomEntry['request'];
  /**
   * The seat that is acting. Its action is accepted even after its clock has run out, unless an
   * earlier request has already played the timeout.
   */
  readonly actorTokenHash?: string;
}

/** Several processes may try to save the same due action. Only the first one wins. */
export type RaceOutcome = 'won' | 'lost';

/** Is told about each save by this process, before the notifier is told. */
interface SaveObserver {
  onSaved(before: StoredRoom, after: StoredRoom): void;
  onRaceFinished(id: string, outcome: RaceOutcome): void;
}

/**
 * Loads and saves rooms. Within this process, the changes to a room wait in a queue. Between
 * processes, the room's version is an optimistic lock: a change that loses starts again.
 */
export class RoomRepository {
  private readonly changesByRoom = new KeyedQueue();

  constructor(
    private readonly store: RoomStore,
    private readonly notifier: RoomNotifier,
    private readonly services: RoomServices,
    private readonly context: RoomContext,
    private readonly observer: SaveObserver,
  ) {}

  /** Changes a room. If `change` returns the same room object, nothing is saved. */
  update(
    id: string,
    change: RoomChange,
    { request, actorTokenHash }: UpdateOptions = {},
  ): Promise<Result<StoredRoom>> {
    const botRunner = new BotRunner(this.context);
    return this.changesByRoom.run(id, async () => {
      for (;;) {
        // Load the room, and play what is due.
        const loaded = await this.catchUp(await this.loadAsSaved(id), botRunner, actorTokenHash);
        if (!loaded.ok) return loaded;
        const before = loaded.value;

        // Check the request, and apply it.
        const changed = await this.refuseOnRuleError(() => change(before.room));
        if (!changed.ok) return changed;
        // If there is nothing to save, load again. The request may be a repeat of one that another
        // process has saved in the meantime, and the answer must show its effect.
        if (changed.value.room === before.room)
          return this.catchUp(await this.loadAsSaved(id), botRunner);
        const update = completeUpdate(before.room, changed.value, botRunner, this.context);

        // Save and notify. If another process has saved first, start again.
        const saved = await this.saveAndNotify(before, update, request);
        if (saved) return ok(saved);
      }
    });
  }

  /** Saves a new room. The value is undefined if a room with the same id already exists. */
  async create(makeRoom: () => Result<RoomUpdate>): Promise<Result<StoredRoom | undefined>> {
    const made = await this.refuseOnRuleError(makeRoom);
    if (!made.ok) return made;
    const { room } = made.value;
    const update = completeUpdate(room, made.value, new BotRunner(this.context), this.context);
    return ok(await this.saveAndNotify({ room, version: 0 }, update));
  }

  /** Loads a room. If a bot's action or a timeout is due, it is played and saved first. */
  async load(id: string): Promise<Result<StoredRoom>> {
    const loaded = await this.loadAsSaved(id);
    if (!loaded.ok) return loaded;
    const isDue = nextDueTime(loaded.value.room, this.context) <= this.context.now();
    if (!isDue) return loaded;
    return this.changesByRoom.run(id, () => this.catchUp(loaded, new BotRunner(this.context)));
  }

  /** Loads a room without playing what is due. */
  async loadAsSaved(id: string): Promise<Result<StoredRoom>> {
    const stored = await this.store.load(id);
    if (!stored) return refuse('table-not-found', 'there is no table with this id');
    return refuseUnlessPlayable(stored.room, this.context) ?? ok(stored);
  }

  /**
   * Plays and saves what is due. It saves one update at most, so a room that nobody has looked at
   * for a day does not play a whole day's moves.
   */
  private async catchUp(
    loaded: Result<StoredRoom>,
    botRunner: BotRunner,
    actorTokenHash?: string,
  ): Promise<Result<StoredRoom>> {
    let current = loaded;
    while (current.ok && botRunner.hasBudget) {
      const { room } = current.value;
      const played = playWhatIsDue(room, botRunner, this.context, actorTokenHash);
      if (!played) break;
      const update = completeUpdate(room, played, botRunner, this.context);
      const saved = await this.saveAndNotify(current.value, update);
      this.observer.onRaceFinished(room.id, saved ? 'won' : 'lost');
      if (saved) return ok(saved);
      current = await this.loadAsSaved(room.id);
    }
    return current;
  }

  /** Returns undefined, and saves nothing, if the room has changed since `before` was loaded. */
  private async saveAndNotify(
    before: StoredRoom,
    { room, lines }: RoomUpdate,
    request?: RoomEntry['request'],
  ): Promise<StoredRoom | undefined> {
    const isSaved = await this.store.save(room, before.version, { lines, request });
    if (!isSaved) return undefined;
    const after = { room, version: before.version + 1 };
    this.observer.onSaved(before, after);
    this.notifier.publish(room.id, after.version);
    return after;
  }

  /** If a team's rule fails, the operator gets the error, and the refusal only names the rule. */
  private async refuseOnRuleError(work: () => ReturnType<RoomChange>): Promise<Result<RoomUpdate>> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      this.services.onError?.(error);
      return refuse(error.code, error.publicMessage);
    }
  }
}
