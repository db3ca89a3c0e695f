import { MemoryGameStore } from '@arbitro/adapters/memory';
import { openSqlGameStore } from '@arbitro/adapters/sql';
import type { GameStore } from '@arbitro/domain-capoccione';
import envPaths from 'env-paths';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';

export interface Database {
  readonly store: GameStore;
  ping(): Promise<void>;
  close(): Promise<void>;
}

async function defaultFile(): Promise<string> {
  const folder = envPaths('arbitro', { suffix: '' }).data;
  // The file holds the secrets of running games.
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return join(folder, 'games.sqlite');
}

export async function openDatabase(location: string | undefined): Promise<Database> {
  if (location === 'memory')
    return { store: new MemoryGameStore(), ping: async () => {}, close: async () => {} };
  const store = await openSqlGameStore(location ?? (await defaultFile()));
  return { store, ping: store.ping, close: store.close };
}
