import type Sqlite from 'better-sqlite3';
import { sql, SqliteDialect } from 'kysely';
import { DatabaseError, toDatabaseError } from './database-error.js';
import { withDeadline } from './deadline.js';
import { loadSqliteDriver } from './drivers.js';
import type { Engine } from './engine.js';
import { retryWhileLocked } from './lock-retry.js';

async function isIntact(database: Sqlite.Database): Promise<boolean> {
  const check = async (): Promise<unknown> => database.pragma('quick_check(1)', { simple: true });
  return (await withDeadline(() => retryWhileLocked(check))) === 'ok';
}

async function openFile(path: string, name: string): Promise<Sqlite.Database> {
  const Driver = await loadSqliteDriver();
  let database: Sqlite.Database | undefined;
  try {
    // With no timeout, a query that meets a lock fails at once, and `retryWhileLocked` does the
    // waiting.
    database = new Driver(path, { timeout: 0 });
    if (await isIntact(database)) return database;
    throw new DatabaseError('damaged', `${name} is damaged: it fails SQLite's own check`);
  } catch (error) {
    database?.close();
    throw toDatabaseError(name, error);
  }
}

export async function openSqlite(path: string): Promise<Engine> {
  const name = `the SQLite database ${path}`;
  return {
    name,
    dialect: new SqliteDialect({ database: await openFile(path, name) }),
    hasRowLocks: false,
    hasWritableWithClause: false,
    // SQLite writes to the disk even when a header field is set to the value that it already has.
    async testWrite(db) {
      const { rows } = await sql<{ user_version: number }>`pragma user_version`.execute(db);
      await sql`pragma user_version = ${sql.lit(rows[0]!.user_version)}`.execute(db);
    },
    findMigrationsTableSql: "select 1 from sqlite_master where name = 'arbitro_migrations'",
    beginMigrationSql: ['begin immediate'],
    // With `synchronous = full`, a write is on the disk before it is acknowledged.
    afterMigrationSql: ['pragma journal_mode = wal', 'pragma synchronous = full'],
  };
}
