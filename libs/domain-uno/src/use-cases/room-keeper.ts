import type { Bot } from '../dealer/bots.js';
import { createBot } from '../dealer/house-bot.js';
import type { RoomEntry, RoomNotifier, RoomServices, RoomStore, StoredRoom } from '../ports.js';
import { ok, refuse, type Result } from '../result.js';
import { BotPlay } from '../rooms/bot-play.js';
import type { Next } from '../rooms/play.js';
import type { Room } from '../rooms/room.js';
import { Queues } from './queues.js';

type Change = (room: Room) => Result<Next> | Promise<Result<Next>>;

const notFound = (): Result<never> => refuse('table-not-found', 'there is no table with this id');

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
    const stored = await this.store.load(id);
    if (!stored) return notFound();
    if (!this.isDue(stored.room)) return ok(stored);
    return this.queues.run(id, () => this.catchUp(id, this.botPlay(), stored));
  }

  /** A change that gives back the same room saves nothing. */
  update(id: string, change: Change, request?: RoomEntry['request']): Promise<Result<StoredRoom>> {
    const bots = this.botPlay();
    return this.queues.run(id, async () => {
      for (;;) {
        const stored = await this.catchUp(id, bots);
        if (!stored.ok) return stored;
        const next = await change(stored.value.room);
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
    loaded?: StoredRoom,
  ): Promise<Result<StoredRoom>> {
    let stored = loaded ?? (await this.store.load(id));
    while (stored && this.isDue(stored.room) && !bots.isSpent) {
      const saved = await this.save(stored, bots.playDue(stored.room), bots);
      if (saved) return ok(saved);
      stored = await this.store.load(id);
    }
    return stored ? ok(stored) : notFound();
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
    const { services } = this;
    return new BotPlay(this.bot, services.random, () => services.now());
  }
}
