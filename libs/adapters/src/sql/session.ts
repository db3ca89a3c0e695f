import { Kysely } from 'kysely';
import { setTimeout } from 'node:timers/promises';
import { isFull, isLocked, toDatabaseError } from './database-error.js';
import { inTime, timeLeft } from './deadline.js';
import type { Engine } from './engine.js';
import type { Schema } from './migrations.js';

const LONGEST_PAUSE_MS = 100;

/** A tiny write may still fit on a disk that has just refused a real one. */
const FULL_FOR_MS = 10_000;

type Work<T> = (db: Kysely<Schema>) => Promise<T>;

/** Waits for a lock here: SQLite would block the event loop, and PostgreSQL would hold a connection. */
export async function patiently<T>(work: () => Promise<T>): Promise<T> {
  for (let pause = 2; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    try {
      return await work();
    } catch (error) {
      if (!isLocked(error) || timeLeft() < pause + LONGEST_PAUSE_MS) throw error;
      await setTimeout(pause * (0.5 + Math.random() / 2));
    }
  }
}

/** How the stores reach a database: in bounded time, and throwing only DatabaseErrors. */
export class Session {
  private readonly db: Kysely<Schema>;
  private readonly queues = new Map<string, Promise<unknown>>();
  private full: { readonly error: Error; readonly until: number } | undefined;

  constructor(readonly engine: Engine) {
    this.db = new Kysely<Schema>({ dialect: engine.dialect });
  }

  read<T>(work: Work<T>): Promise<T> {
    return inTime(() => patiently(() => work(this.db))).catch((error: unknown) => {
      const failure = toDatabaseError(this.engine.name, error);
      if (isFull(error)) this.full = { error: failure, until: performance.now() + FULL_FOR_MS };
      throw failure;
    });
  }

  /** Writes that need the same lock queue up, so that only the first of them waits on the database. */
  write<T>(row: string, work: Work<T>): Promise<T> {
    const lock = this.engine.locksRows ? row : '';
    return inTime(async () => {
      const run = (): Promise<T> => this.read(work);
      const written = this.queues.get(lock)?.then(run, run) ?? run();
      this.queues.set(lock, written);
      return written.finally(() => this.queues.get(lock) === written && this.queues.delete(lock));
    });
  }

  async checkWritable(): Promise<void> {
    if (this.full && performance.now() < this.full.until) throw this.full.error;
    await this.write('', this.engine.tryWriting);
  }

  close(): Promise<void> {
    return this.db.destroy();
  }
}
