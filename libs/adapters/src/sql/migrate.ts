import { sql } from 'kysely';
import { DatabaseError, isPermissionError } from './database-error.js';
import type { Engine } from './engine.js';
import { MIGRATIONS } from './migrations.js';
import type { Db } from './tables.js';

const LATEST_VERSION = MIGRATIONS.length;

async function execute(db: Db, statements: readonly string[]): Promise<void> {
  for (const statement of statements) await sql.raw(statement).execute(db);
}

async function hasMigrationsTable(db: Db, engine: Engine): Promise<boolean> {
  const { rows } = await sql.raw(engine.findMigrationsTableSql).execute(db);
  return rows.length > 0;
}

/** Returns 0 for an empty database. Throws if the database is from a newer release. */
async function readSchemaVersion(db: Db, engine: Engine): Promise<number> {
  if (!(await hasMigrationsTable(db, engine))) return 0;
  const applied = await db.selectFrom('arbitro_migrations').select('version').execute();
  const current = Math.max(0, ...applied.map(({ version }) => version));
  if (current > LATEST_VERSION) {
    const versions = `it has schema version ${current}, and this release knows ${LATEST_VERSION}`;
    throw new DatabaseError('newer-schema', `${engine.name} is from a newer release: ${versions}`);
  }
  return current;
}

function install(db: Db, engine: Engine): Promise<void> {
  const createMigrationsTable = (): Promise<void> =>
    db.schema
      .createTable('arbitro_migrations')
      .addColumn('version', 'integer', (column) => column.primaryKey())
      .execute();
  return engine.startInstallation
    ? engine.startInstallation(db, createMigrationsTable)
    : createMigrationsTable();
}

async function applyMissingMigrations(db: Db, engine: Engine): Promise<void> {
  await execute(db, engine.beginMigrationSql);
  // Another server may have migrated while we waited for the lock, so we look again.
  if (!(await hasMigrationsTable(db, engine))) await install(db, engine);
  const current = await readSchemaVersion(db, engine);
  for (let version = current + 1; version <= LATEST_VERSION; version++) {
    await MIGRATIONS[version - 1]!(db);
    await db.insertInto('arbitro_migrations').values({ version }).execute();
  }
  await execute(db, ['commit']);
}

function notAllowedToMigrate(engine: Engine, error: Error): DatabaseError {
  const cause = `it cannot be brought to schema version ${LATEST_VERSION} (${error.message})`;
  const remedy = 'open it once as its owner, with the right to write';
  return new DatabaseError('unavailable', `${engine.name} is unavailable: ${cause}; ${remedy}`);
}

/**
 * Brings the schema up to date in one transaction. We do not use Kysely's own migrator because it
 * takes no lock on SQLite, so two servers that start together would both migrate.
 */
export async function migrate(pool: Db, engine: Engine): Promise<void> {
  await pool.connection().execute(async (db) => {
    try {
      // An up-to-date database is only read, so a user who may not create tables can open it.
      const version = await readSchemaVersion(db, engine);
      if (version < LATEST_VERSION) await applyMissingMigrations(db, engine);
    } catch (error) {
      // The rollback fails if no transaction has begun, and that is harmless.
      await execute(db, ['rollback']).catch(() => {});
      throw isPermissionError(error) ? notAllowedToMigrate(engine, error as Error) : error;
    }
    await execute(db, engine.afterMigrationSql);
  });
}
