import type Sqlite from 'better-sqlite3';
import { sql, SqliteDialect } from 'kysely';
import { DatabaseError, toDatabaseError } from './database-error.js';
import { inTime } from './deadline.js';
import type { Engine } from './engine.js';
import { loadSqlite } from './peers.js';
import { patiently } from './session.js';

export async function sqlite(path: string): Promise<Engine> {
  const name = `the SQLite database ${path}`;
  const Driver = await loadSqlite();
  let database: Sqlite.Database | undefined;
  try {
    database = new Driver(path, { timeout: 0 });
    const check = async (): Promise<unknown> =>
      database!.pragma('quick_check(1)', { simple: true });
    if ((await inTime(() => patiently(check))) !== 'ok')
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
    findMigrations: "select 1 from sqlite_master where name = 'arbitro_migrations'",
    locksRows: false,
    writesInWith: false,
    // Setting a header field to the value that it has still writes a page.
    async tryWriting(db) {
      const { rows } = await sql<{ user_version: number }>`pragma user_version`.execute(db);
      await sql`pragma user_version = ${sql.lit(rows[0]!.user_version)}`.execute(db);
    },
  };
}
