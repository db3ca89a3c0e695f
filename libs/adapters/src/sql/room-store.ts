import { isRoom } from '@arbitro/domain-uno';
import type { Room, RoomStore, StoredRoom } from '@arbitro/domain-uno';
import type { SelectQueryBuilder } from 'kysely';
import { parseRow } from './parse-row.js';
import type { QueryRunner } from './query-runner.js';
import { saveInOneStatement, saveInTransaction, type RoomChange } from './save-room.js';
import type { Db, Tables } from './tables.js';

const ENTRIES_PER_PAGE = 200;

/** Rooms are deleted in small batches, because each one also deletes its whole log. */
const DELETE_BATCH_SIZE = 10;

async function loadRoom(db: Db, id: string): Promise<StoredRoom | undefined> {
  // PostgreSQL refuses a NUL character in text, even in a query. So no room can have one in its id.
  if (id.includes('\0')) return undefined;
  const row = await db.selectFrom('uno_rooms').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) return undefined;
  const room = parseRow({
    table: 'uno_rooms',
    timestamp: row.updated_at,
    parse: () => JSON.parse(row.room) as Room,
    isValid: (parsed) => isRoom(parsed) && parsed.id === id,
  });
  return { room, version: row.version };
}

function saveRoom(runner: QueryRunner, change: RoomChange): Promise<boolean> {
  const save = runner.engine.hasWritableWithClause ? saveInOneStatement : saveInTransaction;
  return runner.queueWrite(change.room.id, (db) => save(db, change));
}

/**
 * Selects a room's entries up to its current version. Later entries exist only if an operator has
 * restored the room to an older version, and they belong to moves that were undone.
 */
function selectEntries(db: Db, id: string): SelectQueryBuilder<Tables, 'uno_room_entries', object> {
  const currentVersion = db.selectFrom('uno_rooms').select('version').where('id', '=', id);
  return db
    .selectFrom('uno_room_entries')
    .where('room_id', '=', id)
    .where('version', '<=', currentVersion);
}

async function findRequest(db: Db, id: string, key: string): Promise<string | undefined> {
  const row = await selectEntries(db, id)
    .select('request_action')
    .where('request_key', '=', key)
    .executeTakeFirst();
  return row ? (JSON.parse(row.request_action!) as string) : undefined;
}

/** Reads one page in each query, so that a slow reader does not occupy a connection. */
async function* readLog(runner: QueryRunner, id: string): AsyncGenerator<readonly string[]> {
  let lastVersionRead = 0;
  while (true) {
    const rows = await runner.run((db) =>
      selectEntries(db, id)
        .select(['version', 'lines'])
        .where('version', '>', lastVersionRead)
        .orderBy('version')
        .limit(ENTRIES_PER_PAGE)
        .execute(),
    );
    yield rows.flatMap(({ lines }) => (lines === '' ? [] : lines.split('\n')));
    if (rows.length < ENTRIES_PER_PAGE) return;
    lastVersionRead = rows.at(-1)!.version;
  }
}

export const createRoomStore = (runner: QueryRunner): RoomStore => ({
  load: (id) => runner.run((db) => loadRoom(db, id)),
  save: (room, buildsOn, entry) => saveRoom(runner, { room, buildsOn, entry }),
  findRequest: (id, key) => runner.run((db) => findRequest(db, id, key)),
  readLog: (id) => readLog(runner, id),
});

/**
 * Deletes one batch of the rooms that have been idle since this time, and returns how many it
 * deleted.
 */
export const deleteOldRooms = (runner: QueryRunner, before: Date): Promise<number> =>
  runner.queueWrite('old rooms', (db) =>
    db.transaction().execute(async (transaction) => {
      const cutoff = before.toISOString();
      const oldIds = transaction
        .selectFrom('uno_rooms')
        .select('id')
        .where('updated_at', '<', cutoff)
        .limit(DELETE_BATCH_SIZE);
      const deleted = await transaction
        .deleteFrom('uno_rooms')
        .where('id', 'in', oldIds)
        // If someone plays in a room during this statement, PostgreSQL checks that row again, but
        // it does not repeat the subquery. So the condition is repeated here, to spare the room.
        .where('updated_at', '<', cutoff)
        .returning('id')
        .execute();
      const ids = deleted.map(({ id }) => id);
      if (ids.length > 0)
        await transaction.deleteFrom('uno_room_entries').where('room_id', 'in', ids).execute();
      return ids.length;
    }),
  );
