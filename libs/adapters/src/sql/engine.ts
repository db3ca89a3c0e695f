import type { Dialect } from 'kysely';
import type { Db } from './tables.js';

export interface ChannelListener {
  onMessage(message: string): void;
  /** Called after each connection or reconnection. Messages sent before it may have been missed. */
  onConnect(): void;
  /** Called if listening turns out to be impossible, so that no message will ever arrive. */
  onUnsupported(): void;
}

/**
 * Sends messages to the other processes that use the database.
 * A message may be lost, and any user of the database can read it.
 */
export interface Channel {
  send(db: Db, message: string): Promise<unknown>;
  /** Returns a function that stops listening. */
  listen(listener: ChannelListener): () => void;
}

/** Everything that differs between SQLite and PostgreSQL. The stores are the same for both. */
export interface Engine {
  /** The database's name in messages. It contains no password. */
  readonly name: string;
  readonly dialect: Dialect;
  /** True if a write locks only its own rows, and false if it locks the whole database. */
  readonly hasRowLocks: boolean;
  /** Whether a `with` clause can write, so that one statement can change two tables. */
  readonly hasWritableWithClause: boolean;
  readonly channel?: Channel;
  /** Makes a write that changes nothing. It throws if the database cannot be written. */
  testWrite(db: Db): Promise<unknown>;

  /** A query that returns a row if the table `arbitro_migrations` exists. */
  readonly findMigrationsTableSql: string;
  /** Statements that begin a transaction, and lock out any other server that wants to migrate. */
  readonly beginMigrationSql: readonly string[];
  /**
   * Statements to run after the migrations, when we know that this release can use the database.
   */
  readonly afterMigrationSql: readonly string[];
  /** Sets up a new installation by calling `createMigrationsTable`, or throws to refuse it. */
  startInstallation?(db: Db, createMigrationsTable: () => Promise<void>): Promise<void>;
}
