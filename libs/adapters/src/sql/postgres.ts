import { PostgresDialect, sql } from 'kysely';
import type pg from 'pg';
import { DatabaseError } from './database-error.js';
import { loadPostgresDriver } from './drivers.js';
import type { Engine } from './engine.js';
import { createPostgresChannel } from './postgres-channel.js';
import { createPool } from './postgres-pool.js';
import { FIND_MIGRATIONS_TABLE_SQL, installInFirstSchema } from './postgres-search-path.js';
import { resolveClientConfig } from './postgres-tls.js';

/**
 * The key of the advisory lock for migrations. Any number would do, but every release must use the
 * same.
 */
const MIGRATION_LOCK = 4_181_905;

function toLocationError(error: unknown): DatabaseError {
  if (error instanceof DatabaseError) return error;
  const { path, code } = error as NodeJS.ErrnoException;
  const message = path
    ? `the database's certificate or key ${path} cannot be read (${code})`
    : 'the database URL is malformed: expected postgres://USER:PASSWORD@HOST:PORT/NAME, percent-encoded';
  return new DatabaseError('bad-location', message);
}

async function resolveUrl(
  driver: typeof pg,
  url: string,
): Promise<{ config: pg.ClientConfig; name: string }> {
  try {
    const config = await resolveClientConfig(driver, url);
    // This client never connects. It only parses the URL, and fills in the defaults.
    const { host, port, database } = new driver.Client(config);
    return { config, name: `the PostgreSQL database ${database} at ${host}:${port}` };
  } catch (error) {
    throw toLocationError(error);
  }
}

export async function openPostgres(url: string): Promise<Engine> {
  const driver = await loadPostgresDriver();
  const { config, name } = await resolveUrl(driver, url);
  return {
    name,
    dialect: new PostgresDialect({ pool: createPool(driver, config) }),
    hasRowLocks: true,
    hasWritableWithClause: true,
    channel: createPostgresChannel(driver, config),
    // This update matches no row, but it still fails on a standby server or for a read-only user.
    testWrite: (db) =>
      db.updateTable('capoccione_games').set({ version: 0 }).where(sql.lit(false)).execute(),
    findMigrationsTableSql: FIND_MIGRATIONS_TABLE_SQL,
    beginMigrationSql: ['begin', `select pg_advisory_xact_lock(${MIGRATION_LOCK})`],
    afterMigrationSql: [],
    startInstallation: (db, createMigrationsTable) =>
      installInFirstSchema(db, name, createMigrationsTable),
  };
}
