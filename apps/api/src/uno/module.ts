import { ConsoleOutputSink } from '@arbitro/adapters/console';
import { Ports, UseCases } from '@arbitro/adapters/inversify';
import { systemServices } from '@arbitro/adapters/system';
import type { RoomServices } from '@arbitro/domain-uno';
import { ContainerModule } from 'inversify';
import type { Writable } from 'node:stream';
import type { Logger } from '../http/app.js';
import { Api } from '../identifiers.js';
import { loadUno } from './load-uno.js';
import { LogRoutes } from './log-routes.js';
import { RuleRoutes } from './rule-routes.js';
import { SeatRoutes } from './seat-routes.js';
import { StreamRoutes } from './stream-routes.js';
import { TableRoutes } from './table-routes.js';

const stackOf = (error: unknown): string | undefined =>
  error instanceof Error ? error.stack : String(error);

const createRoomServices = (
  newId: () => string,
  now: () => number,
  random: () => number,
  log: Logger,
): RoomServices => ({
  ...systemServices,
  newId,
  now,
  random,
  onError(error) {
    // The cause of a rule's failure is what the rule threw. Its stack has the line of the bug.
    const cause = error instanceof Error && error.cause ? stackOf(error.cause) : undefined;
    log.error({ stack: stackOf(error), cause }, 'unexpected error at a table');
  },
});

/**
 * Binds Uno's routes, its rules, and the server's adapters for two ports. Load it after
 * `roomsModule`.
 */
export const unoApiModule = (rulesFrom: string | undefined): ContainerModule =>
  new ContainerModule(({ bind, rebind }) => {
    bind(Api.ConfiguredUno).toDynamicValue(() => loadUno(rulesFrom));
    bind(UseCases.Uno).toService(Api.ConfiguredUno);
    // Each response gets a sink of its own. See `Api.OutputSinkFor`.
    bind(Ports.OutputSink)
      .toResolvedValue((body: Writable) => new ConsoleOutputSink(body), [Api.ResponseBody])
      .inTransientScope();
    rebind(Ports.RoomServices).toResolvedValue(createRoomServices, [
      Api.NewId,
      Api.Now,
      Api.Random,
      Api.Logger,
    ]);
    for (const routes of [RuleRoutes, LogRoutes, TableRoutes, SeatRoutes, StreamRoutes])
      bind(Api.Routes).to(routes);
  });
