// An installation keeps its tables in the first schema of its search path. But one earlier release
// also used tables that it found in a later schema of the path. So if the first schema is empty and
// a later one has our tables, those tables may hold this installation's games.
import { sql } from 'kysely';
import { DatabaseError } from './database-error.js';
import type { Db } from './tables.js';

/**
 * The comment on tables that were created after that release, which therefore never shared them.
 */
const OWNER_COMMENT = 'Arbitro: for the install whose search path begins with this schema';

export const FIND_MIGRATIONS_TABLE_SQL =
  "select 1 from pg_tables where schemaname = current_schema() and tablename = 'arbitro_migrations'";

interface OtherTables {
  readonly firstSchema: string;
  readonly otherSchema: string;
  /** Whether this installation may have been using them. */
  readonly mayBeShared: boolean;
}

/**
 * Finds our tables in a later schema of the search path, if this user may write to them. The
 * release that shared tables also added `uno_rooms` to them, so tables without that one were never
 * shared.
 */
const FIND_OTHER_TABLES = sql<OtherTables>`
  select current_schema() as "firstSchema", nspname as "otherSchema",
    to_regclass('uno_rooms') is not null
      and obj_description(to_regclass('arbitro_migrations'), 'pg_class') is distinct from ${OWNER_COMMENT}
      as "mayBeShared"
  from pg_class join pg_namespace on pg_namespace.oid = relnamespace
  where pg_class.oid = to_regclass('capoccione_games') and nspname <> current_schema()
    and has_table_privilege(pg_class.oid, 'insert, update')`;

function describeChoice(databaseName: string, tables: OtherTables): string {
  const first = JSON.stringify(tables.firstSchema);
  const other = JSON.stringify(tables.otherSchema);
  const finding = `${databaseName} has no tables of ours in the schema ${first}, but has some in ${other}`;
  const howToShare = `to play on with those, set search_path to ${other}`;
  const howToSeparate = `to begin with empty ones, start once with search_path set to ${first} alone`;
  return tables.mayBeShared
    ? `${finding}: ${howToShare}; ${howToSeparate}`
    : `${finding}: it begins with empty ones; ${howToShare}`;
}

/**
 * Creates the first table of a new installation. If new tables could hide games that the
 * installation has been playing, it throws instead, and asks the operator to choose.
 */
export async function installInFirstSchema(
  db: Db,
  databaseName: string,
  createMigrationsTable: () => Promise<void>,
): Promise<void> {
  const [otherTables] = (await FIND_OTHER_TABLES.execute(db)).rows;
  if (otherTables?.mayBeShared)
    throw new DatabaseError('bad-location', describeChoice(databaseName, otherTables));
  await createMigrationsTable();
  await sql`comment on table arbitro_migrations is ${sql.lit(OWNER_COMMENT)}`.execute(db);
  if (otherTables) process.emitWarning(describeChoice(databaseName, otherTables));
}
