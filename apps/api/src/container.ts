// The composition root: the only place that asks the container for anything.
import 'reflect-metadata/lite';
import { Ports, UseCases } from '@arbitro/adapters/inversify';
import { secureRandom } from '@arbitro/adapters/random';
import { systemServices } from '@arbitro/adapters/system';
import { Container } from 'inversify';
import { pino, type DestinationStream } from 'pino';
import { capoccioneFeature } from './capoccione/module.js';
import { keepOnly } from './clean-up.js';
import type { Config } from './config.js';
import { HealthRoutes } from './http/health-routes.js';
import { LIMITS } from './http/limits.js';
import { NetworkRoutes } from './http/network-routes.js';
import { PageRoutes } from './http/page-routes.js';
import { Server } from './http/server.js';
import { Api } from './identifiers.js';
import { memoryStorage, sqlStorage } from './storage.js';
import { unoFeature } from './uno/module.js';

/** The production wiring. Other classes are bound by themselves, when first asked for. */
export function createContainer(config: Config): Container {
  const container = new Container({ autobind: true, defaultScope: 'Singleton' });
  const storage = config.database === 'memory' ? memoryStorage() : sqlStorage(config.database);
  container.load(storage, capoccioneFeature(), unoFeature(config.rulesFrom));
  container.bind(Api.Routes).to(HealthRoutes);
  container.bind(Api.Routes).to(NetworkRoutes);
  container.bind(Api.Routes).to(PageRoutes);
  container.bind(Api.Config).toConstantValue(config);
  container.bind(Api.Limits).toConstantValue(LIMITS);
  container.bind(Api.LogStream).toConstantValue(process.stderr);
  container
    .bind(Api.Logger)
    .toResolvedValue((stream: DestinationStream) => pino({}, stream), [Api.LogStream]);
  container.bind(Api.NewId).toConstantValue(systemServices.newId);
  container.bind(Api.Random).toConstantValue(secureRandom);
  container.bind(Api.Now).toConstantValue(Date.now);
  container.bind(Api.SinkFor).toConstantValue((answer) => {
    const request = new Container({ parent: container });
    request.bind(Api.Answer).toConstantValue(answer);
    return request.get(Ports.OutputSink);
  });
  return container;
}

export async function startServer(
  container: Container,
): Promise<{ url: string; stop(): Promise<void> }> {
  // Each first and alone, so that its failure is the one thing reported.
  await container.getAsync(UseCases.Uno);
  const database = await container.getAsync(Api.Database, { optional: true });
  const server = await container.getAsync(Server);
  const url = await server.listen();
  const { keepDays } = container.get(Api.Config);
  const stopCleaning =
    keepDays && database
      ? keepOnly(keepDays, database, container.get(Api.Now), container.get(Api.Logger))
      : undefined;

  async function stop(): Promise<void> {
    stopCleaning?.();
    await server.close();
    await container.unbindAllAsync();
  }
  let stopped: Promise<void> | undefined;
  return { url, stop: () => (stopped ??= stop()) };
}
