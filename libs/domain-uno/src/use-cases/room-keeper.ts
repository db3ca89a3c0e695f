import type { Bot } from '../dealer/bots.js';
import { createBot } from '../bots/levels.js';
import { RuleError } from '../game/rules/rule-error.js';
import type { RoomEntry, RoomNotifier, RoomServices, RoomStore, StoredRoom } from '../ports.js';
import { ok, refuse, type Result } from '../result.js';
import { BotPlay } from '../rooms/bot-play.js';
import type { Next } from '../rooms/play.js';
import type { Room, Venue } from '../rooms/room.js';
import { Queues } from './queues.js';

type Change = (room: Room) => Result<Next> | Promise<Result<Next>>;

/**
 * Loads and saves rooms. Changes to one room queue up, so that only other processes can race them,
 * and whoever loses a race starts again from the winner's room.
 */
export class RoomKeeper {
  private readonly queues = new Queues();
  private readonly bot: Bot;

  constructor(
    private readonly store: RoomStore,
    private readonly notifier: RoomNotifier,
    private readonly services: RoomServices,
    private readonly venue: Venue,
    private readonly onSaved: (id: string) => void,
  ) {
    const bot = services.bot ?? createBot(services.random);
    this.bot = (view) => {
      try {
        return bot(view);
      } catch (error) {
        services.onError?.(error);
        return undefined;
      }
    };
  }

  /** False if there is a room with this id already. */
  async create(next: Next): Promise<StoredRoom | false> {
    return this.save({ room: next.room, version: 0 }, next, this.botPlay());
  }

  /** The room, after the action of a bot that is due. */
  async load(id: string): Promise<Result<StoredRoom>> {
    const stored = await this.read(id);
    if (!stored.ok || !this.isDue(stored.value.room)) return stored;
    return this.queues.run(id, () => this.catchUp(id, this.botPlay(), stored));
  }

  /** A change that gives back the same room saves nothing. */
  update(id: string, change: Change, request?: RoomEntry['request']): Promise<Result<StoredRoom>> {
    const bots = this.botPlay();
    return this.queues.run(id, async () => {
      for (;;) {
        const stored = await this.catchUp(id, bots);
        if (!stored.ok) return stored;
        const next = await this.attempt(change, stored.value.room);
        if (!next.ok) return next;
        if (next.value.room === stored.value.room) return this.catchUp(id, bots);
        const saved = await this.save(stored.value, next.value, bots, request);
        if (saved) return ok(saved);
      }
    });
  }

  private async catchUp(
    id: string,
    bots: BotPlay,
    loaded?: Result<StoredRoom>,
  ): Promise<Result<StoredRoom>> {
    let stored = loaded ?? (await this.read(id));
    while (stored.ok && this.isDue(stored.value.room) && !bots.isSpent) {
      const saved = await this.save(stored.value, bots.playDue(stored.value.room), bots);
      if (saved) return ok(saved);
      stored = await this.read(id);
    }
    return stored;
  }

  private async read(id: string): Promise<Result<StoredRoom>> {
    const stored = await this.store.load(id);
    if (!stored) return refuse('table-not-found', 'there is no table with this id');
    const { options, match } = stored.room;
    const missing = this.venue.catalogue.missing([...options.rules, ...(match?.table.rules ?? [])]);
    if (missing === undefined) return ok(stored);
    return refuse('unknown-rule', `this table needs the rule ${missing}, which this program lacks`);
  }

  private async attempt(change: Change, room: Room): Promise<Result<Next>> {
    try {
      return await change(room);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      this.services.onError?.(error);
      return refuse(error.code, error.message);
    }
  }

  private async save(
    before: StoredRoom,
    next: Next,
    bots: BotPlay,
    request?: RoomEntry['request'],
  ): Promise<StoredRoom | false> {
    const { room, lines } = bots.answer(before.room, next);
    if (!(await this.store.save(room, before.version, { lines, request }))) return false;
    this.onSaved(room.id);
    this.notifier.publish(room.id, before.version + 1);
    return { room, version: before.version + 1 };
  }

  private isDue({ due }: Room): boolean {
    return due !== null && due.at <= this.services.now();
  }

  private botPlay(): BotPlay {
    return new BotPlay(this.bot, this.venue);
  }
}
