import { PostgresDialect, sql } from 'kysely';
import type { ClientConfig } from 'pg';
import { DatabaseError } from './database-error.js';
import type { Engine } from './engine.js';
import { loadPg } from './peers.js';
import { postgresChannel } from './postgres-channel.js';
import { timedPool } from './postgres-pool.js';
import { FIND_MIGRATIONS, foundInstall } from './postgres-schema.js';
import { settleTls } from './postgres-tls.js';

/** Any number, as long as every release uses the same. */
const MIGRATION_LOCK = 4_181_905;

export async function postgres(location: string): Promise<Engine> {
  const pg = await loadPg();
  let name: string;
  let config: ClientConfig;
  try {
    config = await settleTls(pg, location);
    const { host, port, database } = new pg.Client(config);
    name = `the PostgreSQL database ${database} at ${host}:${port}`;
  } catch (error) {
    if (error instanceof DatabaseError) throw error;
    const { path, code } = error as NodeJS.ErrnoException;
    if (path)
      throw new DatabaseError(
        'bad-location',
        `the database's certificate or key ${path} cannot be read (${code})`,
      );
    throw new DatabaseError(
      'bad-location',
      'the database URL is malformed: expected postgres://USER:PASSWORD@HOST:PORT/NAME, percent-encoded',
    );
  }
  return {
    name,
    dialect: new PostgresDialect({ pool: timedPool(pg, config) }),
    beginAlone: ['begin', `select pg_advisory_xact_lock(${MIGRATION_LOCK})`],
    setUp: [],
    findMigrations: FIND_MIGRATIONS,
    foundInstall: (db, createMigrations) => foundInstall(db, name, createMigrations),
    locksRows: true,
    writesInWith: true,
    channel: postgresChannel(pg, config),
    // A standby, or a role that may only read, refuses this although it finds no row.
    tryWriting: (db) =>
      db.updateTable('capoccione_games').set({ version: 0 }).where(sql.lit(false)).execute(),
  };
}
