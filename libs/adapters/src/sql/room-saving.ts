// A room and its entry are saved together, or not at all.
import type { Room, RoomEntry } from '@arbitro/domain-uno';
import { sql, type Kysely, type RawBuilder } from 'kysely';
import type { Schema } from './migrations.js';

export interface Saving {
  readonly room: Room;
  readonly buildsOn: number;
  readonly entry: RoomEntry;
}

/** Gives a row, unless someone else has saved this version first. */
function writeRoom({ room, buildsOn }: Saving): RawBuilder<unknown> {
  const [now, json] = [new Date().toISOString(), JSON.stringify(room)];
  return buildsOn === 0
    ? sql`insert into uno_rooms (id, version, updated_at, room)
        values (${room.id}, 1, ${now}, ${json})
        on conflict (id) do nothing returning id`
    : sql`update uno_rooms set version = version + 1, updated_at = ${now}, room = ${json}
        where id = ${room.id} and version = ${buildsOn} returning id`;
}

/** Takes the place of any entry that a lost move left at this version. */
function writeEntry(
  { room, buildsOn, entry: { lines, request } }: Saving,
  onlyIf: RawBuilder<unknown>,
): RawBuilder<unknown> {
  const version = buildsOn + 1;
  if (lines.length === 0 && !request)
    return sql`delete from uno_room_entries
      where room_id = ${room.id} and version = ${version} and ${onlyIf}`;
  const [key, action] = request ? [request.key, JSON.stringify(request.action)] : [null, null];
  return sql`insert into uno_room_entries (room_id, version, request_key, request_action, lines)
    select ${room.id}, ${version}, ${key}, ${action}, ${lines.join('\n')} where ${onlyIf}
    on conflict (room_id, version) do update set request_key = excluded.request_key,
      request_action = excluded.request_action, lines = excluded.lines`;
}

export const saveInTransaction = (db: Kysely<Schema>, saving: Saving): Promise<boolean> =>
  db.transaction().execute(async (both) => {
    const { rows } = await writeRoom(saving).execute(both);
    if (rows.length > 0) await writeEntry(saving, sql`true`).execute(both);
    return rows.length > 0;
  });

/** One round trip instead of four. */
export async function saveInOneStatement(db: Kysely<Schema>, saving: Saving): Promise<boolean> {
  const { rows } = await sql`with saved as (${writeRoom(saving)}),
    entry as (${writeEntry(saving, sql`exists (select from saved)`)})
    select id from saved`.execute(db);
  return rows.length > 0;
}
