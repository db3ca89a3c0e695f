import { sql, type Kysely } from 'kysely';
import { DatabaseError } from './database-error.js';
import type { Engine } from './engine.js';
import { MIGRATIONS, type Schema } from './migrations.js';

async function applyMissing(db: Kysely<Schema>, engine: Engine): Promise<void> {
  await db.schema
    .createTable('arbitro_migrations')
    .ifNotExists()
    .addColumn('version', 'integer', (column) => column.primaryKey())
    .execute();
  const applied = await db.selectFrom('arbitro_migrations').select('version').execute();
  const current = Math.max(0, ...applied.map(({ version }) => version));
  if (current > MIGRATIONS.length) {
    const versions = `it has schema version ${current}, and this release knows ${MIGRATIONS.length}`;
    throw new DatabaseError('newer-schema', `${engine.name} is from a newer release: ${versions}`);
  }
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
      for (const statement of engine.beginAlone) await run(statement);
      await applyMissing(db, engine);
      await run('commit');
    } catch (error) {
      await run('rollback').catch(() => {});
      throw error;
    }
    for (const statement of engine.setUp) await run(statement);
  });
}
