import { sql, type Kysely } from 'kysely';
import { DatabaseError, isForbidden } from './database-error.js';
import type { Engine } from './engine.js';
import { MIGRATIONS, type Schema } from './migrations.js';

const isInstalled = async (db: Kysely<Schema>, engine: Engine): Promise<boolean> =>
  (await sql.raw(engine.findMigrations).execute(db)).rows.length > 0;

async function versionOf(db: Kysely<Schema>, engine: Engine): Promise<number> {
  if (!(await isInstalled(db, engine))) return 0;
  const applied = await db.selectFrom('arbitro_migrations').select('version').execute();
  const current = Math.max(0, ...applied.map(({ version }) => version));
  if (current > MIGRATIONS.length) {
    const versions = `it has schema version ${current}, and this release knows ${MIGRATIONS.length}`;
    throw new DatabaseError('newer-schema', `${engine.name} is from a newer release: ${versions}`);
  }
  return current;
}

async function applyMissing(db: Kysely<Schema>, engine: Engine): Promise<void> {
  const create = (): Promise<void> =>
    db.schema
      .createTable('arbitro_migrations')
      .addColumn('version', 'integer', (column) => column.primaryKey())
      .execute();
  if (!(await isInstalled(db, engine))) await (engine.foundInstall?.(db, create) ?? create());
  const current = await versionOf(db, engine);
  for (let version = current + 1; version <= MIGRATIONS.length; version++) {
    await MIGRATIONS[version - 1]!(db);
    await db.insertInto('arbitro_migrations').values({ version }).execute();
  }
}

/**
 * Brings the schema up to date, all or nothing. Kysely's own migrator takes no lock on SQLite,
 * so two servers that started together would race.
 */
export async function migrate(pool: Kysely<Schema>, engine: Engine): Promise<void> {
  await pool.connection().execute(async (db) => {
    const run = (statement: string): Promise<unknown> => sql.raw(statement).execute(db);
    try {
      // An up-to-date database is only read, so a role that may create nothing can use it.
      if ((await versionOf(db, engine)) < MIGRATIONS.length) {
        for (const statement of engine.beginAlone) await run(statement);
        await applyMissing(db, engine);
        await run('commit');
      }
    } catch (error) {
      await run('rollback').catch(() => {});
      if (!isForbidden(error)) throw error;
      const remedy = 'open it once as its owner, with the right to write';
      const cause = `it cannot be brought to schema version ${MIGRATIONS.length} (${(error as Error).message})`;
      throw new DatabaseError('unavailable', `${engine.name} is unavailable: ${cause}; ${remedy}`);
    }
    for (const statement of engine.setUp) await run(statement);
  });
}
