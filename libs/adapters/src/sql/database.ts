import type { GameStore } from '@arbitro/domain-capoccione';
import type { RoomNotifier, RoomStore } from '@arbitro/domain-uno';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { inTime } from './deadline.js';
import { deleteOldGames, gameStore } from './game-store.js';
import { isPostgres, sqlitePath } from './location.js';
import { migrate } from './migrate.js';
import { checkKysely } from './peers.js';
import { postgres } from './postgres.js';
import { SqlRoomNotifier } from './room-notifier.js';
import { deleteOldRooms, roomStore } from './room-store.js';
import { Session } from './session.js';
import { sqlite } from './sqlite.js';

checkKysely();

/** One database, with the stores that share it. All throw a DatabaseError when it fails them. */
export interface SqlDatabase {
  readonly games: GameStore;
  readonly rooms: RoomStore;
  /** Reaches every process on this database. */
  readonly roomNotifier: RoomNotifier;
  /** A call to a store waits 5 seconds at most. The calls within `work` wait that long in all. */
  inTime<T>(work: () => Promise<T>): Promise<T>;
  /** Resolves if the database can be both read and written. */
  check(): Promise<void>;
  /** Deletes the games that began before this time and the rooms idle since then, and counts them. */
  deleteBefore(time: Date): Promise<number>;
  close(): Promise<void>;
}

/** A GameStore on a database. Its methods throw a DatabaseError when the database fails them. */
export interface SqlGameStore extends GameStore {
  /** Resolves if the database answers. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** Batch by batch, so that no lock is held for long. */
async function deleteAll(deleteSome: () => Promise<number>): Promise<number> {
  let total = 0;
  for (let count; (count = await deleteSome()) > 0; await letOthersRun()) total += count;
  return total;
}

/**
 * Opens a `postgres://` URL or a SQLite file, and migrates it. It needs the package `kysely`,
 * with `pg` or `better-sqlite3`. Throws a DatabaseError.
 */
export async function openSqlDatabase(location: string): Promise<SqlDatabase> {
  const engine = await (isPostgres(location) ? postgres(location) : sqlite(sqlitePath(location)));
  const session = new Session(engine);
  const games = gameStore(session);
  try {
    await session.read((db) => migrate(db, engine));
    await games.load('');
  } catch (error) {
    await session.close();
    throw error;
  }
  const roomNotifier = new SqlRoomNotifier(session);
  return {
    games,
    rooms: roomStore(session),
    roomNotifier,
    inTime,
    check: () => inTime(() => games.load('').then(() => session.checkWritable())),
    deleteBefore: async (time) =>
      (await deleteAll(() => deleteOldGames(session, time))) +
      (await deleteAll(() => deleteOldRooms(session, time))),
    close() {
      roomNotifier.close();
      return session.close();
    },
  };
}

/** Opens a database as `openSqlDatabase` does, for games of Capoccione alone. */
export async function openSqlGameStore(location: string): Promise<SqlGameStore> {
  const { games, close } = await openSqlDatabase(location);
  return { ...games, ping: async () => void (await games.load('')), close };
}
