import type Sqlite from 'better-sqlite3';
import { SqliteDialect } from 'kysely';
import { setTimeout } from 'node:timers/promises';
import { DatabaseError, toDatabaseError } from './database-error.js';
import type { Engine } from './engine.js';

const PATIENCE_MS = 5000;

/** SQLite's own wait for a lock would block the event loop, so the waiting is done here. */
async function patiently<T>(work: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      const isBusy = (error as { code?: string }).code?.startsWith('SQLITE_BUSY');
      if (!isBusy || Date.now() > deadline) throw error;
      await setTimeout(1 + Math.random() * 10);
    }
  }
}

async function loadDriver(): Promise<typeof Sqlite> {
  try {
    const { default: Driver } = await import('better-sqlite3');
    // The native part loads with the first database, and may be missing or built for another Node.
    new Driver(':memory:').close();
    return Driver;
  } catch {
    const remedy = 'install or rebuild it with npm, or use a postgres:// database';
    throw new DatabaseError(
      'driver-missing',
      `the SQLite driver better-sqlite3 cannot be loaded: ${remedy}`,
    );
  }
}

export async function sqlite(path: string): Promise<Engine> {
  const name = `the SQLite database ${path}`;
  const Driver = await loadDriver();
  let database: Sqlite.Database | undefined;
  try {
    database = new Driver(path, { timeout: 0 });
    const verdict = await patiently(async () =>
      database!.pragma('quick_check(1)', { simple: true }),
    );
    if (verdict !== 'ok')
      throw new DatabaseError('damaged', `${name} is damaged: it fails SQLite's own check`);
  } catch (error) {
    database?.close();
    throw toDatabaseError(name, error);
  }
  return {
    name,
    dialect: new SqliteDialect({ database }),
    beginAlone: ['begin immediate'],
    // With `full`, a write is on disk before it is acknowledged.
    setUp: ['pragma journal_mode = wal', 'pragma synchronous = full'],
    patiently,
  };
}
