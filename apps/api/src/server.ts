import fastify, { LogController } from 'fastify';
import { inject, injectable } from 'inversify';
import { isIPv6, type AddressInfo } from 'node:net';
import type { App, Routes } from './app.js';
import type { Config } from './config.js';
import { addDocs } from './docs.js';
import { addGuards } from './guards.js';
import { Api } from './identifiers.js';
import { refuseConnection, schemaProblem, sendProblem } from './problems.js';
import { CapoccioneRoutes } from './routes/capoccione.js';
import { HealthRoutes } from './routes/health.js';
import { PageRoutes } from './routes/page.js';
import { UnoRoutes } from './routes/uno.js';
import { drainer } from './shutdown.js';
import { Workers } from './workers/workers.js';

const PRIVATE_NETWORKS = 'loopback,linklocal,uniquelocal';

const LISTEN_FAILURES: Readonly<Record<string, string>> = {
  EADDRINUSE: 'the port is already in use; choose another with --port',
  EACCES: 'permission denied; choose a port above 1023 with --port',
  EADDRNOTAVAIL: 'this machine has no such address; check --host',
  ENOTFOUND: 'there is no such host; check --host',
};

@injectable()
export class Server {
  private readonly app: App;
  private readonly groups: readonly Routes[];

  constructor(
    @inject(Api.Config) private readonly config: Config,
    @inject(Api.LogStream) stream: { write(line: string): void },
    @inject(Workers) private readonly workers: Workers,
    @inject(CapoccioneRoutes) capoccione: Routes,
    @inject(UnoRoutes) uno: Routes,
    @inject(HealthRoutes) health: Routes,
    @inject(PageRoutes) page: Routes,
  ) {
    this.groups = [capoccione, uno, health, page];
    this.app = fastify({
      logger: { stream },
      logController: new LogController({ disableRequestLogging: true }),
      trustProxy: config.trustProxy === true ? PRIVATE_NETWORKS : config.trustProxy,
      bodyLimit: 16 * 1024,
      requestTimeout: 60_000,
      connectionTimeout: 120_000,
      return503OnClosing: false,
      forceCloseConnections: false,
      // A mistyped field is refused, never dropped or guessed at.
      ajv: { customOptions: { coerceTypes: false, removeAdditional: false } },
      schemaErrorFormatter: schemaProblem,
      frameworkErrors: sendProblem,
      clientErrorHandler: refuseConnection,
    }).withTypeProvider();
  }

  /** Starts serving, and gives the server's URL. */
  async listen(): Promise<string> {
    const { app, config } = this;
    const drain = drainer(app.server);
    app.addHook('preClose', async () => drain());
    app.setErrorHandler(sendProblem);
    // The route's pattern and not the URL, because a game's id is the key to it.
    app.addHook('onResponse', ({ log, method, routeOptions, ip }, reply, done) => {
      log.info(
        {
          method,
          route: routeOptions.url,
          status: reply.statusCode,
          ms: Math.round(reply.elapsedTime),
          ip,
        },
        'request',
      );
      done();
    });
    await addGuards(app, config);
    await addDocs(app, config);
    for (const group of this.groups)
      await app.register(async (scope: App) => group.register(scope));
    await app.ready();

    const host = isIPv6(config.host) ? `[${config.host}]` : config.host;
    await app
      .listen({ host: config.host, port: config.port })
      .catch(({ code = '', message }: NodeJS.ErrnoException) => {
        throw new Error(
          `cannot listen on ${host}:${config.port}: ${LISTEN_FAILURES[code] ?? message}`,
        );
      });
    return `http://${host}:${(app.server.address() as AddressInfo).port}`;
  }

  /** Finishes the requests under way, and takes no new connection. */
  async close(): Promise<void> {
    await this.app.close();
    await this.workers.close();
  }
}
