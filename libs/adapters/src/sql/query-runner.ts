import { Kysely } from 'kysely';
import { isDiskFullError, toDatabaseError } from './database-error.js';
import { withDeadline } from './deadline.js';
import type { Engine } from './engine.js';
import { retryWhileLocked } from './lock-retry.js';
import type { Db, Tables } from './tables.js';

/**
 * After a write has found the disk full, `checkWritable` fails for this long without trying. Its
 * own tiny write might still fit, and would hide the problem.
 */
const REMEMBER_FULL_DISK_MS = 10_000;

/** The queue for writes that are not tied to a row, and for all writes if rows cannot be locked. */
const SHARED_QUEUE = '';

type Query<T> = (db: Db) => Promise<T>;

/**
 * Runs every query of the stores. It sets a deadline, retries on locks, and throws only
 * DatabaseErrors.
 */
export class QueryRunner {
  private readonly db: Db;
  /** The last write in each queue. */
  private readonly lastWrites = new Map<string, Promise<unknown>>();
  private fullDisk: { readonly error: Error; readonly until: number } | undefined;

  constructor(readonly engine: Engine) {
    this.db = new Kysely<Tables>({ dialect: engine.dialect });
  }

  async run<T>(query: Query<T>): Promise<T> {
    try {
      return await withDeadline(() => retryWhileLocked(() => query(this.db)));
    } catch (driverError) {
      const error = toDatabaseError(this.engine.name, driverError);
      if (isDiskFullError(driverError))
        this.fullDisk = { error, until: performance.now() + REMEMBER_FULL_DISK_MS };
      throw error;
    }
  }

  /**
   * Runs a write after the earlier writes that need the same lock, so that only one of them at a
   * time has to retry against the database. `rowKey` identifies the rows that the write changes.
   */
  queueWrite<T>(rowKey: string, query: Query<T>): Promise<T> {
    const queue = this.engine.hasRowLocks ? rowKey : SHARED_QUEUE;
    // The deadline starts now, so the time in the queue counts too.
    return withDeadline(async () => {
      const start = (): Promise<T> => this.run(query);
      const previous = this.lastWrites.get(queue);
      const write = previous ? previous.then(start, start) : start();
      this.lastWrites.set(queue, write);
      try {
        return await write;
      } finally {
        if (this.lastWrites.get(queue) === write) this.lastWrites.delete(queue);
      }
    });
  }

  /** Throws a DatabaseError if the database cannot be written. */
  async checkWritable(): Promise<void> {
    if (this.fullDisk && performance.now() < this.fullDisk.until) throw this.fullDisk.error;
    await this.queueWrite(SHARED_QUEUE, this.engine.testWrite);
  }

  close(): Promise<void> {
    return this.db.destroy();
  }
}
