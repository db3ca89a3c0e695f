// Chooses where games and rooms are kept. Load one of these two modules after `roomsModule`.
import { Ports } from '@arbitro/adapters/inversify';
import { MemoryGameStore } from '@arbitro/adapters/memory';
import { openSqlDatabase, type SqlDatabase } from '@arbitro/adapters/sql';
import envPaths from 'env-paths';
import { ContainerModule, type ServiceIdentifier } from 'inversify';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Api } from './identifiers.js';

const Sql = Symbol('Sql') as ServiceIdentifier<SqlDatabase>;

/** This binds only the GameStore, because `roomsModule` already keeps rooms in memory. */
export const memoryStorageModule = (): ContainerModule =>
  new ContainerModule(({ bind }) => {
    bind(Ports.GameStore).toConstantValue(new MemoryGameStore());
  });

/** The database opens when it is first needed, and closes when the container is unbound. */
export const sqlStorageModule = (location: string | undefined): ContainerModule =>
  new ContainerModule(({ bind, rebind }) => {
    bind(Sql)
      .toDynamicValue(async () => openSqlDatabase(location ?? (await prepareDefaultFile())))
      .onDeactivation((sql) => sql.close());
    bind(Api.DatabaseMaintenance).toService(Sql);
    bind(Ports.GameStore).toResolvedValue((sql: SqlDatabase) => sql.games, [Sql]);
    rebind(Ports.RoomStore).toResolvedValue((sql: SqlDatabase) => sql.rooms, [Sql]);
    rebind(Ports.RoomNotifier).toResolvedValue((sql: SqlDatabase) => sql.roomNotifier, [Sql]);
  });

/** Creates the user's data folder for Arbitro, and returns the path of the SQLite file in it. */
async function prepareDefaultFile(): Promise<string> {
  const folder = envPaths('arbitro', { suffix: '' }).data;
  // Only this user may open the folder, because the file holds the secrets of running games.
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return join(folder, 'games.sqlite');
}
