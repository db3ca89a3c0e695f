import type { GameStore } from '@arbitro/domain-capoccione';
import type { RoomNotifier, RoomStore } from '@arbitro/domain-uno';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { withDeadline } from './deadline.js';
import { checkKyselyVersion } from './drivers.js';
import type { Engine } from './engine.js';
import { createGameStore, deleteOldGames } from './game-store.js';
import { isPostgresUrl, sqlitePathOf } from './location.js';
import { migrate } from './migrate.js';
import { openPostgres } from './postgres.js';
import { QueryRunner } from './query-runner.js';
import { SqlRoomNotifier } from './room-notifier.js';
import { createRoomStore, deleteOldRooms } from './room-store.js';
import { openSqlite } from './sqlite.js';

checkKyselyVersion();

/**
 * An open database, and the stores that share it. When the database fails, they throw a
 * DatabaseError.
 */
export interface SqlDatabase {
  readonly games: GameStore;
  readonly rooms: RoomStore;
  /** Notifies the subscribers in every process that uses this database. */
  readonly roomNotifier: RoomNotifier;
  /**
   * Each call to a store waits for at most 5 seconds. All the calls inside `work` share one such
   * limit.
   */
  inTime<T>(work: () => Promise<T>): Promise<T>;
  /** Resolves if the database can be both read and written. */
  check(): Promise<void>;
  /**
   * Deletes the games that began before this time, and the rooms that have been idle since then.
   * It returns how many it deleted.
   */
  deleteBefore(time: Date): Promise<number>;
  close(): Promise<void>;
}

/** A GameStore in a database. When the database fails, its methods throw a DatabaseError. */
export interface SqlGameStore extends GameStore {
  /** Resolves if the database answers. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

export const openEngine = (location: string): Promise<Engine> =>
  isPostgresUrl(location) ? openPostgres(location) : openSqlite(sqlitePathOf(location));

/** Looks for a game that does not exist, which proves that its table can be read. */
async function checkReadable(games: GameStore): Promise<void> {
  await games.load('');
}

/** Deletes in batches so that no lock is held for long, and returns the total. */
async function deleteInBatches(deleteBatch: () => Promise<number>): Promise<number> {
  let total = 0;
  while (true) {
    const count = await deleteBatch();
    if (count === 0) return total;
    total += count;
    await yieldToEventLoop();
  }
}

/**
 * Opens a `postgres://` URL or a SQLite file, and brings its schema up to date. It needs the
 * package `kysely`, and either `pg` or `better-sqlite3`. If it fails, it throws a DatabaseError.
 */
export async function openSqlDatabase(location: string): Promise<SqlDatabase> {
  const engine = await openEngine(location);
  const runner = new QueryRunner(engine);
  const games = createGameStore(runner);
  try {
    await runner.run((db) => migrate(db, engine));
    await checkReadable(games);
  } catch (error) {
    await runner.close();
    throw error;
  }
  const roomNotifier = new SqlRoomNotifier(runner);
  return {
    games,
    rooms: createRoomStore(runner),
    roomNotifier,
    inTime: withDeadline,
    check: () =>
      withDeadline(async () => {
        await checkReadable(games);
        await runner.checkWritable();
      }),
    async deleteBefore(time) {
      const gameCount = await deleteInBatches(() => deleteOldGames(runner, time));
      const roomCount = await deleteInBatches(() => deleteOldRooms(runner, time));
      return gameCount + roomCount;
    },
    close() {
      roomNotifier.close();
      return runner.close();
    },
  };
}

/** Opens a database as `openSqlDatabase` does, for an app that stores only games of Capoccione. */
export async function openSqlGameStore(location: string): Promise<SqlGameStore> {
  const { games, close } = await openSqlDatabase(location);
  return { ...games, ping: () => checkReadable(games), close };
}
