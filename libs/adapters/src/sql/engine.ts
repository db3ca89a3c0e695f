import type { Dialect, Kysely } from 'kysely';
import type { Schema } from './migrations.js';

export interface ChannelListener {
  onMessage(message: string): void;
  /** Called after each gap in the hearing. */
  onConnect(): void;
  /** Called if no message will ever come. */
  onDeaf(): void;
}

/** A way to reach the other processes on a database. It may lose messages, and any role may read them. */
export interface Channel {
  send(db: Kysely<Schema>, message: string): Promise<unknown>;
  /** Gives the way to stop. */
  listen(listener: ChannelListener): () => void;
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
  /** Whether a `with` clause may write, so that one statement can change two tables. */
  readonly writesInWith: boolean;
  readonly channel?: Channel;
  /** Wraps the making of a new install's first table, which it may refuse. */
  foundInstall?(db: Kysely<Schema>, createMigrations: () => Promise<void>): Promise<void>;
  /** Throws if the database cannot be written, and changes nothing if it can. */
  tryWriting(db: Kysely<Schema>): Promise<unknown>;
}
