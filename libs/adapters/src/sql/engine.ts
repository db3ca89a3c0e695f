import type { Dialect, Kysely } from 'kysely';
import type { Schema } from './migrations.js';

/** A way to reach the other processes on a database. It may lose messages. */
export interface Channel {
  send(db: Kysely<Schema>, message: string): Promise<unknown>;
  /** `onConnect` is called after each gap in the hearing. Gives the way to stop. */
  listen(onMessage: (message: string) => void, onConnect: () => void): () => void;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  /** Names the database in messages, without a password. */
  readonly name: string;
  readonly dialect: Dialect;
  /** Statements that begin a transaction which no other migrating server can share. */
  readonly beginAlone: readonly string[];
  /** Statements to run once the schema is known to be ours. */
  readonly setUp: readonly string[];
  /** A query that gives a row if the table of migrations exists. */
  readonly findMigrations: string;
  /** Whether a write locks its own rows alone, or the whole database. */
  readonly locksRows: boolean;
  readonly channel?: Channel;
  /** Throws if the database cannot be written, and changes nothing if it can. */
  tryWriting(db: Kysely<Schema>): Promise<unknown>;
}
