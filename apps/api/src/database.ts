import { MemoryGameStore, MemoryRoomNotifier, MemoryRoomStore } from '@arbitro/adapters/memory';
import { openSqlDatabase, type SqlDatabase } from '@arbitro/adapters/sql';
import envPaths from 'env-paths';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';

/** What the server needs of a database, in memory too. */
export type Database = SqlDatabase;

const memoryDatabase = (): Database => ({
  games: new MemoryGameStore(),
  rooms: new MemoryRoomStore(),
  roomNotifier: new MemoryRoomNotifier(),
  inTime: (work) => work(),
  check: async () => {},
  deleteBefore: () => Promise.reject(new Error('games in memory have no dates')),
  close: async () => {},
});

async function defaultFile(): Promise<string> {
  const folder = envPaths('arbitro', { suffix: '' }).data;
  // The file holds the secrets of running games.
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return join(folder, 'games.sqlite');
}

export async function openDatabase(location: string | undefined): Promise<Database> {
  return location === 'memory'
    ? memoryDatabase()
    : openSqlDatabase(location ?? (await defaultFile()));
}
