import fastify, { LogController } from 'fastify';
import { inject, injectable, multiInject } from 'inversify';
import type { Config } from '../config.js';
import { Api } from '../identifiers.js';
import type { App, Logger, Routes } from './app.js';
import { addDocs } from './docs.js';
import { addGuards } from './guards.js';
import type { Limits } from './limits.js';
import { Listener } from './listener.js';
import { addNamedSchemas } from './named-schemas.js';
import { refuseConnection, schemaProblem, sendProblem } from './problems.js';

const PRIVATE_NETWORKS = 'loopback,linklocal,uniquelocal';

@injectable()
export class Server {
  private readonly app: App;
  private readonly listener: Listener;

  constructor(
    @inject(Api.Config) private readonly config: Config,
    @inject(Api.Limits) private readonly limits: Limits,
    @inject(Api.Logger) log: Logger,
    @multiInject(Api.Routes) private readonly groups: readonly Routes[],
  ) {
    const { clientMs } = limits;
    this.app = fastify({
      loggerInstance: log,
      logController: new LogController({ disableRequestLogging: true }),
      trustProxy: config.trustProxy === true ? PRIVATE_NETWORKS : config.trustProxy,
      bodyLimit: 16 * 1024,
      requestTimeout: clientMs,
      // Node looks for slow requests only every 30 seconds, unless told otherwise.
      http: { headersTimeout: clientMs, connectionsCheckingInterval: Math.ceil(clientMs / 120) },
      connectionTimeout: 2 * clientMs,
      return503OnClosing: false,
      forceCloseConnections: false,
      // A mistyped field is refused, never dropped or guessed at.
      ajv: { customOptions: { coerceTypes: false, removeAdditional: false } },
      schemaErrorFormatter: schemaProblem,
      frameworkErrors: sendProblem,
      clientErrorHandler: refuseConnection,
    }).withTypeProvider();
    this.app.server.maxConnections = limits.connections;
    this.listener = new Listener(this.app);
  }

  /** Starts serving, and gives the server's URL. */
  async listen(): Promise<string> {
    const { app, config } = this;
    app.setErrorHandler(sendProblem);
    // The route's pattern and not the URL, because a game's id is the key to it.
    app.addHook('onResponse', ({ log, method, routeOptions, ip }, reply, done) => {
      const ms = Math.round(reply.elapsedTime);
      log.info({ method, route: routeOptions.url, status: reply.statusCode, ms, ip }, 'request');
      done();
    });
    addNamedSchemas(
      app,
      this.groups.flatMap(({ schemas = [] }) => schemas),
    );
    await addGuards(app, config, this.limits);
    await addDocs(app, config);
    for (const group of this.groups)
      await app.register(async (scope: App) => group.register(scope));
    await app.ready();
    return this.listener.open(config);
  }

  /** Finishes the requests under way, and takes no new connection. */
  async close(): Promise<void> {
    for (const group of this.groups) group.interrupt?.();
    await this.listener.drain();
    await this.app.close();
  }
}
