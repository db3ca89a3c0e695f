import type { Kysely } from 'kysely';

/** The tables and their columns, after all the migrations. Times are ISO 8601 text, in UTC. */
export interface Tables {
  arbitro_migrations: { version: number };
  capoccione_games: {
    id: string;
    version: number;
    mode: string;
    secret: string;
    /** 0 or 1, because SQLite has no booleans. */
    hints: number;
    /** 0 or 1. */
    surrendered: number;
    /** JSON: `[{ "sequence", "idempotencyKey"? }]`. */
    bets: string;
    created_at: string;
    daily: string | null;
    /** 1 or null. */
    dodging: number | null;
    retried_from: number | null;
    /** A `Board`, as JSON. It is null for a game on one of the kata's two boards. */
    board: string | null;
  };
  uno_rooms: {
    id: string;
    version: number;
    updated_at: string;
    /** A `Room`, as JSON. */
    room: string;
  };
  /** The log lines and the request of each version of a room. A version with neither has no row. */
  uno_room_entries: {
    room_id: string;
    version: number;
    request_key: string | null;
    /** A string as JSON, because PostgreSQL cannot store a NUL character in plain text. */
    request_action: string | null;
    /** The log lines, joined by line feeds. */
    lines: string;
  };
}

/** A query builder for our tables: a pool, a single connection or a transaction. */
export type Db = Kysely<Tables>;
