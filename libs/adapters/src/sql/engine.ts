import type { Dialect } from 'kysely';

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  /** Names the database in messages, without a password. */
  readonly name: string;
  readonly dialect: Dialect;
  /** Statements that begin a transaction which no other migrating server can share. */
  readonly beginAlone: readonly string[];
  /** Statements to run once the schema is known to be ours. */
  readonly setUp: readonly string[];
  /** Runs some work, waiting where the engine does not wait by itself. */
  patiently<T>(work: () => Promise<T>): Promise<T>;
}
