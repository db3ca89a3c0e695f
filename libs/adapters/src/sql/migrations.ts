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
];
