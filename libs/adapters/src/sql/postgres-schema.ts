// An install keeps its tables in the first schema of its search path. One release took any that it
// found further down, so an install that finds such tables may have its games in them.
import { sql, type Kysely } from 'kysely';
import { DatabaseError } from './database-error.js';
import type { Schema } from './migrations.js';

/** On the tables made since: no install came to share these by that release's mistake. */
const MARK = 'Arbitro: for the install whose search path begins with this schema';

export const FIND_MIGRATIONS =
  "select 1 from pg_tables where schemaname = current_schema() and tablename = 'arbitro_migrations'";

interface Neighbour {
  readonly ours: string;
  readonly theirs: string;
  readonly mayBeShared: boolean;
}

/** Tables further down that this role may play on. Sharing them would have added `uno_rooms`. */
const FIND_NEIGHBOUR = sql<Neighbour>`
  select current_schema() as ours, nspname as theirs,
    to_regclass('uno_rooms') is not null
      and obj_description(to_regclass('arbitro_migrations'), 'pg_class') is distinct from ${MARK}
      as "mayBeShared"
  from pg_class join pg_namespace on pg_namespace.oid = relnamespace
  where pg_class.oid = to_regclass('capoccione_games') and nspname <> current_schema()
    and has_table_privilege(pg_class.oid, 'insert, update')`;

/** Makes a new install's first table, unless that could hide the games that it has been playing. */
export async function foundInstall(
  db: Kysely<Schema>,
  name: string,
  createMigrations: () => Promise<void>,
): Promise<void> {
  const [neighbour] = (await FIND_NEIGHBOUR.execute(db)).rows;
  const [ours, theirs] = [neighbour?.ours, neighbour?.theirs].map((text) => JSON.stringify(text));
  const found = `${name} has no tables of ours in the schema ${ours}, but has some in ${theirs}`;
  const toShare = `to play on with those, set search_path to ${theirs}`;
  if (neighbour?.mayBeShared) {
    const toPart = `to begin with empty ones, start once with search_path set to ${ours} alone`;
    throw new DatabaseError('bad-location', `${found}: ${toShare}; ${toPart}`);
  }
  await createMigrations();
  await sql`comment on table arbitro_migrations is ${sql.lit(MARK)}`.execute(db);
  if (neighbour) process.emitWarning(`${found}: it begins with empty ones; ${toShare}`);
}
