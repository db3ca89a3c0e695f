import type { Bot } from '../dealer/bots.js';
import { createBot } from '../dealer/house-bot.js';
import type { RoomEntry, RoomNotifier, RoomServices, RoomStore, StoredRoom } from '../ports.js';
import { ok, refuse, type Result } from '../result.js';
import { act, settle, type Next } from '../rooms/play.js';
import type { Room } from '../rooms/room.js';

/** Loads and saves rooms. Whoever loses a race starts again from the winner's room. */
export class RoomKeeper {
  private readonly bot: Bot;

  constructor(
    private readonly store: RoomStore,
    private readonly notifier: RoomNotifier,
    private readonly services: RoomServices,
  ) {
    this.bot = services.bot ?? createBot(services.random);
  }

  /** False if there is a room with this id already. */
  async create(next: Next): Promise<StoredRoom | false> {
    return this.save({ room: next.room, version: 0 }, next);
  }

  /** The room, after the action of a bot that is due. */
  async load(id: string): Promise<Result<StoredRoom>> {
    for (;;) {
      const stored = await this.store.load(id);
      if (!stored) return refuse('table-not-found', 'there is no table with this id');
      const { due } = stored.room;
      if (!due || due.at > this.services.now()) return ok(stored);
      const next = act(stored.room, due.player, due.action, this.services.random);
      // An action that a later release refuses is chosen again.
      const again = { room: { ...stored.room, due: null }, lines: [] };
      const saved = await this.save(stored, next.ok ? next.value : again);
      if (saved) return ok(saved);
    }
  }

  /** A change that gives back the same room saves nothing. */
  async update(
    id: string,
    change: (room: Room) => Result<Next> | Promise<Result<Next>>,
    request?: RoomEntry['request'],
  ): Promise<Result<StoredRoom>> {
    for (;;) {
      const stored = await this.load(id);
      if (!stored.ok) return stored;
      const next = await change(stored.value.room);
      if (!next.ok) return next;
      if (next.value.room === stored.value.room) return this.load(id);
      const saved = await this.save(stored.value, next.value, request);
      if (saved) return ok(saved);
    }
  }

  private async save(
    before: StoredRoom,
    next: Next,
    request?: RoomEntry['request'],
  ): Promise<StoredRoom | false> {
    const { services } = this;
    const { room, lines } = settle(before.room, next, this.bot, services.random, services.now());
    if (!(await this.store.save(room, before.version, { lines, request }))) return false;
    this.notifier.publish(room.id, before.version + 1);
    return { room, version: before.version + 1 };
  }
}
