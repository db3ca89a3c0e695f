import { ConsoleOutputSink } from '@arbitro/adapters/console';
import { Ports, UseCases } from '@arbitro/adapters/inversify';
import { systemServices } from '@arbitro/adapters/system';
import {
  Rooms,
  type BotKinds,
  type RoomNotifier,
  type RoomServices,
  type RoomStore,
  type Uno,
} from '@arbitro/domain-uno';
import { ContainerModule } from 'inversify';
import type { Writable } from 'node:stream';
import type { Logger } from '../http/app.js';
import { Api } from '../identifiers.js';
import { LogRoutes } from './log-routes.js';
import { unoWith } from './own-rules.js';
import { RuleRoutes } from './rule-routes.js';
import { StreamRoutes } from './stream-routes.js';
import { TableRoutes } from './table-routes.js';

const roomServices = (
  newId: () => string,
  now: () => number,
  random: () => number,
  log: Logger,
): RoomServices => ({
  ...systemServices,
  newId,
  now,
  random,
  onError: (error) =>
    log.error(
      { stack: error instanceof Error ? error.stack : String(error) },
      'unexpected error at a table',
    ),
});

export const unoFeature = (rulesFrom: string | undefined): ContainerModule =>
  new ContainerModule(({ bind }) => {
    bind(UseCases.Uno).toDynamicValue(() => unoWith(rulesFrom));
    bind(Ports.OutputSink)
      .toResolvedValue((answer: Writable) => new ConsoleOutputSink(answer), [Api.Answer])
      .inTransientScope();
    bind(Ports.RoomServices).toResolvedValue(roomServices, [
      Api.NewId,
      Api.Now,
      Api.Random,
      Api.Logger,
    ]);
    bind(UseCases.Rooms).toResolvedValue(
      (
        store: RoomStore,
        notifier: RoomNotifier,
        services: RoomServices,
        uno: Uno<string>,
        bots: BotKinds | undefined,
      ) => new Rooms(store, notifier, services, { uno, bots }),
      [
        Ports.RoomStore,
        Ports.RoomNotifier,
        Ports.RoomServices,
        UseCases.Uno,
        { serviceIdentifier: Ports.BotKinds, optional: true },
      ],
    );
    for (const routes of [RuleRoutes, LogRoutes, TableRoutes, StreamRoutes])
      bind(Api.Routes).to(routes);
  });
