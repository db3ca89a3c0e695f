// The composition root: the only place that asks the container for anything.
import 'reflect-metadata/lite';
import { capoccioneModule, Ports } from '@arbitro/adapters/inversify';
import { Container } from 'inversify';
import type { Config } from './config.js';
import { openDatabase, type Database } from './database.js';
import { Api } from './identifiers.js';
import { Server } from './server.js';

/** The production wiring. Route groups are bound by their own classes, when first asked for. */
export function createContainer(config: Config): Container {
  const container = new Container({ autobind: true, defaultScope: 'Singleton' });
  container.load(capoccioneModule());
  container.bind(Api.Config).toConstantValue(config);
  container.bind(Api.LogStream).toConstantValue(process.stderr);
  container
    .bind(Api.Database)
    .toDynamicValue(() => openDatabase(config.database))
    .onDeactivation((database) => database.close());
  container
    .bind(Ports.GameStore)
    .toResolvedValue((database: Database) => database.store, [Api.Database]);
  return container;
}

export async function startServer(
  container: Container,
): Promise<{ url: string; stop(): Promise<void> }> {
  // First and alone, so that a failure to open it is the one thing reported.
  await container.getAsync(Api.Database);
  const server = await container.getAsync(Server);
  const url = await server.listen();
  let stopped: Promise<void> | undefined;
  return { url, stop: () => (stopped ??= server.close().then(() => container.unbindAllAsync())) };
}
