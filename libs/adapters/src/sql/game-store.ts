import type { Game, GameStore, Mode, StoredGame } from '@arbitro/domain-capoccione';
import { Kysely } from 'kysely';
import { DatabaseError, toDatabaseError } from './database-error.js';
import { migrate } from './migrate.js';
import type { Schema } from './migrations.js';
import { postgres } from './postgres.js';
import { sqlite } from './sqlite.js';

/** A GameStore on a database. Its methods throw a DatabaseError when the database fails them. */
export interface SqlGameStore extends GameStore {
  /** Resolves if the database answers. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

async function load(db: Kysely<Schema>, id: string): Promise<StoredGame | undefined> {
  // PostgreSQL refuses a NUL in text, so no game has one in its id.
  if (id.includes('\0')) return undefined;
  const row = await db
    .selectFrom('capoccione_games')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) return undefined;
  const game = {
    id,
    mode: row.mode as Mode,
    secret: row.secret,
    hints: row.hints === 1,
    surrendered: row.surrendered === 1,
    bets: JSON.parse(row.bets) as Game['bets'],
  };
  return { game, version: row.version };
}

/** One statement either way, so the database alone decides who wins a race. */
async function save(db: Kysely<Schema>, game: Game, buildsOn: number): Promise<boolean> {
  const row = {
    version: buildsOn + 1,
    mode: game.mode,
    secret: game.secret,
    hints: Number(game.hints),
    surrendered: Number(game.surrendered),
    bets: JSON.stringify(game.bets),
  };
  if (buildsOn === 0) {
    const { numInsertedOrUpdatedRows } = await db
      .insertInto('capoccione_games')
      .values({ ...row, id: game.id, created_at: new Date().toISOString() })
      .onConflict((conflict) => conflict.column('id').doNothing())
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows === 1n;
  }
  const { numUpdatedRows } = await db
    .updateTable('capoccione_games')
    .set(row)
    .where('id', '=', game.id)
    .where('version', '=', buildsOn)
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}

/**
 * Opens a `postgres://` URL or a SQLite file, and migrates it. It needs the package `kysely`,
 * with `pg` or `better-sqlite3`. Throws a DatabaseError.
 */
export async function openSqlGameStore(location: string): Promise<SqlGameStore> {
  const isPostgres = /^postgres(ql)?:\/\//i.test(location);
  // SQLite takes an empty name for a database that vanishes, and a URL for a file's name.
  if (!isPostgres && (location.trim() === '' || location.includes('://'))) {
    throw new DatabaseError(
      'bad-location',
      'expected the path of a SQLite file, or a postgres:// URL',
    );
  }
  const engine = await (isPostgres ? postgres : sqlite)(location);
  const db = new Kysely<Schema>({ dialect: engine.dialect });
  const ask = <T>(work: () => Promise<T>): Promise<T> =>
    engine.patiently(work).catch((error: unknown) => {
      throw toDatabaseError(engine.name, error);
    });

  const store: SqlGameStore = {
    load: (id) => ask(() => load(db, id)),
    save: (game, buildsOn) => ask(() => save(db, game, buildsOn)),
    ping: async () => void (await store.load('')),
    close: () => db.destroy(),
  };
  try {
    await ask(() => migrate(db, engine));
    await store.ping();
  } catch (error) {
    await store.close();
    throw error;
  }
  return store;
}
