import { PostgresDialect } from 'kysely';
import { DatabaseError } from './database-error.js';
import type { Engine } from './engine.js';

const TIMEOUT_MS = 5000;

/** Any number, as long as every release uses the same. */
const MIGRATION_LOCK = 4_181_905;

export async function postgres(url: string): Promise<Engine> {
  const { default: pg } = await import('pg').catch(() => {
    throw new DatabaseError('driver-missing', 'the PostgreSQL driver cannot be loaded: install pg');
  });
  let name: string;
  try {
    const { host, port, database } = new pg.Client(url);
    name = `the PostgreSQL database ${database} at ${host}:${port}`;
  } catch {
    throw new DatabaseError(
      'bad-location',
      'the database URL is malformed, or names a missing certificate: expected postgres://USER:PASSWORD@HOST:PORT/NAME, percent-encoded',
    );
  }

  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
    keepAlive: true,
  });
  // A lost connection fails its query and leaves the pool; unheard, its event would kill the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return {
    name,
    dialect: new PostgresDialect({ pool }),
    beginAlone: ['begin', `select pg_advisory_xact_lock(${MIGRATION_LOCK})`],
    setUp: [],
    patiently: (work) => work(),
  };
}
