// Where games are kept: two sets of adapters for the same three ports.
import { Ports } from '@arbitro/adapters/inversify';
import { MemoryGameStore, MemoryRoomNotifier, MemoryRoomStore } from '@arbitro/adapters/memory';
import { openSqlDatabase, type SqlDatabase } from '@arbitro/adapters/sql';
import envPaths from 'env-paths';
import { ContainerModule, type ServiceIdentifier } from 'inversify';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Api } from './identifiers.js';

const Sql = Symbol('Sql') as ServiceIdentifier<SqlDatabase>;

export const memoryStorage = (): ContainerModule =>
  new ContainerModule(({ bind }) => {
    bind(Ports.GameStore).toConstantValue(new MemoryGameStore());
    bind(Ports.RoomStore).toConstantValue(new MemoryRoomStore());
    bind(Ports.RoomNotifier).toConstantValue(new MemoryRoomNotifier());
  });

export const sqlStorage = (location: string | undefined): ContainerModule =>
  new ContainerModule(({ bind }) => {
    bind(Sql)
      .toDynamicValue(async () => openSqlDatabase(location ?? (await defaultFile())))
      .onDeactivation((sql) => sql.close());
    bind(Ports.GameStore).toResolvedValue((sql: SqlDatabase) => sql.games, [Sql]);
    bind(Ports.RoomStore).toResolvedValue((sql: SqlDatabase) => sql.rooms, [Sql]);
    bind(Ports.RoomNotifier).toResolvedValue((sql: SqlDatabase) => sql.roomNotifier, [Sql]);
    bind(Api.Database).toService(Sql);
  });

async function defaultFile(): Promise<string> {
  const folder = envPaths('arbitro', { suffix: '' }).data;
  // The file holds the secrets of running games.
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return join(folder, 'games.sqlite');
}
