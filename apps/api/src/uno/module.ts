import { Ports, UseCases } from '@arbitro/adapters/inversify';
import { systemServices } from '@arbitro/adapters/system';
import { Rooms, type RoomServices } from '@arbitro/domain-uno';
import { ContainerModule } from 'inversify';
import type { Database } from '../database.js';
import { Api } from '../identifiers.js';
import { LogRoutes } from './log-routes.js';
import { StreamRoutes } from './stream-routes.js';
import { TableRoutes } from './table-routes.js';
import { transcriptStream, TranscriptOf } from './transcript-stream.js';

export const unoFeature = (): ContainerModule =>
  new ContainerModule(({ bind }) => {
    bind(TranscriptOf).toConstantValue(transcriptStream);
    bind(Ports.RoomServices).toResolvedValue(
      (newId: () => string, now: () => number, random: () => number) => ({
        ...systemServices,
        newId,
        now,
        random,
      }),
      [Api.NewId, Api.Now, Api.Random],
    );
    bind(UseCases.Rooms).toResolvedValue(
      ({ rooms, roomNotifier }: Database, services: RoomServices) =>
        new Rooms(rooms, roomNotifier, services),
      [Api.Database, Ports.RoomServices],
    );
    for (const routes of [LogRoutes, TableRoutes, StreamRoutes]) bind(Api.Routes).to(routes);
  });
