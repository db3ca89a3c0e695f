// The composition root: the only place that asks the container for anything.
import 'reflect-metadata/lite';
import { capoccioneModule, Ports, roomsModule, UseCases } from '@arbitro/adapters/inversify';
import { secureRandom } from '@arbitro/adapters/random';
import { systemServices } from '@arbitro/adapters/system';
import { Container } from 'inversify';
import { pino, type DestinationStream } from 'pino';
import { capoccioneApiModule } from './capoccione/module.js';
import { scheduleCleanUp } from './clean-up.js';
import type { Config } from './config.js';
import { HealthRoutes } from './http/health-routes.js';
import { LIMITS } from './http/limits.js';
import { NetworkRoutes } from './http/network-routes.js';
import { PageRoutes } from './http/page-routes.js';
import { Server } from './http/server.js';
import { Api } from './identifiers.js';
import { memoryStorageModule, sqlStorageModule } from './storage.js';
import { unoApiModule } from './uno/module.js';

/**
 * An allenamento has no limit of its own. The server sets one, because each response holds every
 * bet.
 */
const MAX_BETS = 1000;

/**
 * The production wiring. An `@injectable` class needs no binding: it is bound when it is first
 * needed.
 */
export function createContainer(config: Config): Container {
  const container = new Container({ autobind: true, defaultScope: 'Singleton' });
  // This asks the container each time, so that rebinding `Api.NewId` takes effect.
  const newId = (): string => container.get(Api.NewId)();

  // The use cases come from the same modules that any team's app loads.
  container.load(capoccioneModule({ maxBets: MAX_BETS, newId }), roomsModule());
  // The server's own modules add the routes, and bind or rebind the ports.
  container.load(
    config.database === 'memory' ? memoryStorageModule() : sqlStorageModule(config.database),
    capoccioneApiModule(),
    unoApiModule(config.rulesFrom),
  );
  for (const routes of [HealthRoutes, NetworkRoutes, PageRoutes])
    container.bind(Api.Routes).to(routes);
  bindServices(container, config);
  return container;
}

function bindServices(container: Container, config: Config): void {
  container.bind(Api.Config).toConstantValue(config);
  container.bind(Api.Limits).toConstantValue(LIMITS);
  container.bind(Api.LogStream).toConstantValue(process.stderr);
  container
    .bind(Api.Logger)
    .toResolvedValue((stream: DestinationStream) => pino({}, stream), [Api.LogStream]);
  container.bind(Api.NewId).toConstantValue(systemServices.newId);
  container.bind(Api.Random).toConstantValue(secureRandom);
  container.bind(Api.Now).toConstantValue(Date.now);
  container.bind(Api.OutputSinkFor).toConstantValue((responseBody) => {
    const requestContainer = new Container({ parent: container });
    requestContainer.bind(Api.ResponseBody).toConstantValue(responseBody);
    return requestContainer.get(Ports.OutputSink);
  });
}

export interface RunningServer {
  readonly url: string;
  /** Finishes the requests in progress, and closes the database. It is safe to call this twice. */
  stop(): Promise<void>;
}

export async function startServer(container: Container): Promise<RunningServer> {
  // The rules and the database load first and one at a time, so that only the first failure is
  // reported.
  await container.getAsync(UseCases.Uno);
  const database = await container.getAsync(Api.DatabaseMaintenance, { optional: true });
  const server = await container.getAsync(Server);
  const url = await server.listen();
  const { keepDays } = container.get(Api.Config);
  const stopCleanUp =
    keepDays && database
      ? scheduleCleanUp(keepDays, database, container.get(Api.Now), container.get(Api.Logger))
      : undefined;

  async function shutDown(): Promise<void> {
    stopCleanUp?.();
    await server.close();
    await container.unbindAllAsync();
  }
  let shuttingDown: Promise<void> | undefined;
  return {
    url,
    stop() {
      shuttingDown ??= shutDown();
      return shuttingDown;
    },
  };
}
