import { PostgresDialect, sql } from 'kysely';
import { DatabaseError } from './database-error.js';
import type { Engine } from './engine.js';
import { loadPg } from './peers.js';
import { postgresChannel } from './postgres-channel.js';
import { timedPool } from './postgres-pool.js';
import { settleTls } from './postgres-tls.js';

/** Any number, as long as every release uses the same. */
const MIGRATION_LOCK = 4_181_905;

export async function postgres(location: string): Promise<Engine> {
  const pg = await loadPg();
  let name: string;
  let url: string;
  try {
    url = await settleTls(pg, location);
    const { host, port, database } = new pg.Client(url);
    name = `the PostgreSQL database ${database} at ${host}:${port}`;
  } catch {
    throw new DatabaseError(
      'bad-location',
      'the database URL is malformed, or names a missing certificate: expected postgres://USER:PASSWORD@HOST:PORT/NAME, percent-encoded',
    );
  }
  return {
    name,
    dialect: new PostgresDialect({ pool: timedPool(pg, url) }),
    beginAlone: ['begin', `select pg_advisory_xact_lock(${MIGRATION_LOCK})`],
    setUp: [],
    findMigrations: "select 1 where to_regclass('arbitro_migrations') is not null",
    locksRows: true,
    channel: postgresChannel(pg, url),
    // A standby, or a role that may only read, refuses this although it finds no row.
    tryWriting: (db) =>
      db.updateTable('capoccione_games').set({ version: 0 }).where(sql.lit(false)).execute(),
  };
}
