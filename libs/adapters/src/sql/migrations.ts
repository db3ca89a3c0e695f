import type { Kysely } from 'kysely';

export interface Schema {
  arbitro_migrations: { version: number };
  capoccione_games: {
    id: string;
    version: number;
    mode: string;
    secret: string;
    /** 0 or 1, as SQLite has no booleans. */
    hints: number;
    surrendered: number;
    /** JSON: `[{ "sequence", "idempotencyKey"? }]`. */
    bets: string;
    /** ISO 8601, in UTC. */
    created_at: string;
    daily: string | null;
    dodging: number | null;
    retried_from: number | null;
  };
  uno_rooms: {
    id: string;
    version: number;
    updated_at: string;
    /** JSON: a `Room`. */
    room: string;
  };
  /** What each version added, if it added anything. */
  uno_room_entries: {
    room_id: string;
    version: number;
    request_key: string | null;
    /** JSON, as PostgreSQL's text holds no NUL. */
    request_action: string | null;
    /** Joined by line feeds. */
    lines: string;
  };
}

/** Migration N leads to schema version N. Add to the end; never change one that was released. */
export const MIGRATIONS: readonly ((db: Kysely<Schema>) => Promise<void>)[] = [
  (db) =>
    db.schema
      .createTable('capoccione_games')
      .addColumn('id', 'text', (column) => column.notNull().primaryKey())
      .addColumn('version', 'integer', (column) => column.notNull())
      .addColumn('mode', 'text', (column) => column.notNull())
      .addColumn('secret', 'text', (column) => column.notNull())
      .addColumn('hints', 'integer', (column) => column.notNull())
      .addColumn('surrendered', 'integer', (column) => column.notNull())
      .addColumn('bets', 'text', (column) => column.notNull())
      .addColumn('created_at', 'text', (column) => column.notNull())
      .execute(),

  async (db) => {
    await db.schema
      .createTable('uno_rooms')
      .addColumn('id', 'text', (column) => column.notNull().primaryKey())
      .addColumn('version', 'integer', (column) => column.notNull())
      .addColumn('updated_at', 'text', (column) => column.notNull())
      .addColumn('room', 'text', (column) => column.notNull())
      .execute();
    await db.schema
      .createTable('uno_room_entries')
      .addColumn('room_id', 'text', (column) => column.notNull())
      .addColumn('version', 'integer', (column) => column.notNull())
      .addColumn('request_key', 'text')
      .addColumn('request_action', 'text')
      .addColumn('lines', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('uno_room_entries_pkey', ['room_id', 'version'])
      .execute();
    await db.schema
      .createIndex('uno_room_requests')
      .on('uno_room_entries')
      .columns(['room_id', 'request_key'])
      .where('request_key', 'is not', null)
      .execute();
  },

  async (db) => {
    const games = db.schema.alterTable('capoccione_games');
    await games.addColumn('daily', 'text').execute();
    await games.addColumn('dodging', 'integer').execute();
    await games.addColumn('retried_from', 'integer').execute();
  },
];
