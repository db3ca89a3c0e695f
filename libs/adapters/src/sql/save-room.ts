// Two ways to save a room together with its entry. In both, either both rows are saved or neither
// is.
import type { Room, RoomEntry } from '@arbitro/domain-uno';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from './tables.js';

/** The arguments of `RoomStore.save`. */
export interface RoomChange {
  readonly room: Room;
  readonly buildsOn: number;
  readonly entry: RoomEntry;
}

type Sql = RawBuilder<unknown>;

/**
 * The statement returns a row if it saved the room, and none if someone else saved this version
 * first.
 */
function writeRoomSql({ room, buildsOn }: RoomChange): Sql {
  const now = new Date().toISOString();
  const json = JSON.stringify(room);
  return buildsOn === 0
    ? sql`insert into uno_rooms (id, version, updated_at, room)
        values (${room.id}, 1, ${now}, ${json})
        on conflict (id) do nothing returning id`
    : sql`update uno_rooms set version = version + 1, updated_at = ${now}, room = ${json}
        where id = ${room.id} and version = ${buildsOn} returning id`;
}

/**
 * If an operator has restored a room to an older version, this version may already have an entry,
 * from a move that was undone. The statement replaces that entry, or deletes it if the new one is
 * empty.
 */
function writeEntrySql({ room, buildsOn, entry }: RoomChange, condition: Sql): Sql {
  const { lines, request } = entry;
  const version = buildsOn + 1;
  if (lines.length === 0 && !request)
    return sql`delete from uno_room_entries
      where room_id = ${room.id} and version = ${version} and ${condition}`;
  const key = request ? request.key : null;
  const action = request ? JSON.stringify(request.action) : null;
  return sql`insert into uno_room_entries (room_id, version, request_key, request_action, lines)
    select ${room.id}, ${version}, ${key}, ${action}, ${lines.join('\n')} where ${condition}
    on conflict (room_id, version) do update set request_key = excluded.request_key,
      request_action = excluded.request_action, lines = excluded.lines`;
}

export const saveInTransaction = (db: Db, change: RoomChange): Promise<boolean> =>
  db.transaction().execute(async (transaction) => {
    const { rows } = await writeRoomSql(change).execute(transaction);
    const isSaved = rows.length > 0;
    if (isSaved) await writeEntrySql(change, sql`true`).execute(transaction);
    return isSaved;
  });

/** This needs one round trip to the database server, where a transaction needs four. */
export async function saveInOneStatement(db: Db, change: RoomChange): Promise<boolean> {
  const { rows } = await sql`with saved as (${writeRoomSql(change)}),
    entry as (${writeEntrySql(change, sql`exists (select from saved)`)})
    select id from saved`.execute(db);
  return rows.length > 0;
}
