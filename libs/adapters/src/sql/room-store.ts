import { isRoom } from '@arbitro/domain-uno';
import type { Room, RoomStore, StoredRoom } from '@arbitro/domain-uno';
import type { Kysely, SelectQueryBuilder } from 'kysely';
import type { Schema } from './migrations.js';
import { saveInOneStatement, saveInTransaction, type Saving } from './room-saving.js';
import { fromRow } from './rows.js';
import type { Session } from './session.js';

const ENTRIES_AT_ONCE = 200;

/** Few, since each takes its whole log with it. */
const ROOMS_DELETED_AT_ONCE = 10;

async function load(db: Kysely<Schema>, id: string): Promise<StoredRoom | undefined> {
  if (id.includes('\0')) return undefined;
  const row = await db.selectFrom('uno_rooms').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) return undefined;
  const read = (): Room => JSON.parse(row.room) as Room;
  const isWhole = (room: Room): boolean => isRoom(room) && room.id === id;
  return { room: fromRow('uno_rooms', row.updated_at, read, isWhole), version: row.version };
}

function save(session: Session, saving: Saving): Promise<boolean> {
  const write = session.engine.writesInWith ? saveInOneStatement : saveInTransaction;
  return session.write(saving.room.id, (db) => write(db, saving));
}

/** A room restored to an older version leaves behind it the entries of its lost moves. These are the others. */
const entriesOf = (
  db: Kysely<Schema>,
  id: string,
): SelectQueryBuilder<Schema, 'uno_room_entries', object> =>
  db
    .selectFrom('uno_room_entries')
    .where('room_id', '=', id)
    .where('version', '<=', db.selectFrom('uno_rooms').select('version').where('id', '=', id));

async function findRequest(
  db: Kysely<Schema>,
  id: string,
  key: string,
): Promise<string | undefined> {
  const row = await entriesOf(db, id)
    .select('request_action')
    .where('request_key', '=', key)
    .executeTakeFirst();
  return row && (JSON.parse(row.request_action!) as string);
}

/** Page by page, so that a slow reader holds no connection. */
async function* readLog(session: Session, id: string): AsyncGenerator<readonly string[]> {
  for (let after = 0; ;) {
    const rows = await session.read((db) =>
      entriesOf(db, id)
        .select(['version', 'lines'])
        .where('version', '>', after)
        .orderBy('version')
        .limit(ENTRIES_AT_ONCE)
        .execute(),
    );
    yield rows.flatMap(({ lines }) => (lines === '' ? [] : lines.split('\n')));
    if (rows.length < ENTRIES_AT_ONCE) return;
    after = rows.at(-1)!.version;
  }
}

export const roomStore = (session: Session): RoomStore => ({
  load: (id) => session.read((db) => load(db, id)),
  save: (room, buildsOn, entry) => save(session, { room, buildsOn, entry }),
  findRequest: (id, key) => session.read((db) => findRequest(db, id, key)),
  readLog: (id) => readLog(session, id),
});

export const deleteOldRooms = (session: Session, before: Date): Promise<number> =>
  session.write('old rooms', (db) =>
    db.transaction().execute(async (both) => {
      const isOld = ['updated_at', '<', before.toISOString()] as const;
      const old = both
        .selectFrom('uno_rooms')
        .select('id')
        .where(...isOld)
        .limit(ROOMS_DELETED_AT_ONCE);
      // Asked twice, since PostgreSQL looks again at a row that has just been played on.
      const rows = await both
        .deleteFrom('uno_rooms')
        .where('id', 'in', old)
        .where(...isOld)
        .returning('id')
        .execute();
      const ids = rows.map(({ id }) => id);
      if (ids.length > 0)
        await both.deleteFrom('uno_room_entries').where('room_id', 'in', ids).execute();
      return ids.length;
    }),
  );
