import fastify, { LogController } from 'fastify';
import { inject, injectable, multiInject } from 'inversify';
import type { Config } from '../config.js';
import { Api } from '../identifiers.js';
import type { App, Logger, Routes } from './app.js';
import { addDocs } from './docs.js';
import { refuseConnection, sendProblem, validationProblem } from './error-handlers.js';
import type { Limits } from './limits.js';
import { Listener } from './listener.js';
import { addNamedSchemas } from './named-schemas.js';
import { addSecurity } from './security.js';

const PRIVATE_NETWORKS = 'loopback,linklocal,uniquelocal';

const MAX_JSON_BODY_BYTES = 16 * 1024;

/** How many times Node looks for slow requests within one client timeout. */
const CHECKS_PER_TIMEOUT = 120;

function logEachRequest(app: App): void {
  app.addHook('onResponse', ({ log, method, routeOptions, ip }, reply, done) => {
    const ms = Math.round(reply.elapsedTime);
    // We log the route's pattern and not the URL, because anyone who knows a game's id can play it.
    log.info({ method, route: routeOptions.url, status: reply.statusCode, ms, ip }, 'request');
    done();
  });
}

/** The HTTP server, made of all the groups of routes that the container binds. */
@injectable()
export class Server {
  private readonly app: App;
  private readonly listener: Listener;

  constructor(
    @inject(Api.Config) private readonly config: Config,
    @inject(Api.Limits) private readonly limits: Limits,
    @inject(Api.Logger) log: Logger,
    @multiInject(Api.Routes) private readonly routeGroups: readonly Routes[],
  ) {
    const { clientTimeoutMs } = limits;
    this.app = fastify({
      loggerInstance: log,
      logController: new LogController({ disableRequestLogging: true }),
      trustProxy: config.trustProxy === true ? PRIVATE_NETWORKS : config.trustProxy,
      bodyLimit: MAX_JSON_BODY_BYTES,
      requestTimeout: clientTimeoutMs,
      // By default, Node looks for slow requests only every 30 seconds.
      http: {
        headersTimeout: clientTimeoutMs,
        connectionsCheckingInterval: Math.ceil(clientTimeoutMs / CHECKS_PER_TIMEOUT),
      },
      connectionTimeout: 2 * clientTimeoutMs,
      // `Listener` decides when connections close, so that requests in progress can finish.
      return503OnClosing: false,
      forceCloseConnections: false,
      // An unknown field or a value of the wrong type is refused. By default, Ajv would drop or
      // convert it.
      ajv: { customOptions: { coerceTypes: false, removeAdditional: false } },
      schemaErrorFormatter: validationProblem,
      frameworkErrors: sendProblem,
      clientErrorHandler: refuseConnection,
    }).withTypeProvider();
    this.app.server.maxConnections = limits.connections;
    this.listener = new Listener(this.app);
  }

  /** Starts serving, and returns the server's URL. */
  async listen(): Promise<string> {
    const { app, config } = this;
    app.setErrorHandler(sendProblem);
    logEachRequest(app);
    const startUpSchemas = this.routeGroups.flatMap(({ schemas = [] }) => schemas);
    addNamedSchemas(app, startUpSchemas);
    await addSecurity(app, config, this.limits);
    await addDocs(app, config);
    for (const group of this.routeGroups)
      await app.register(async (scope: App) => group.register(scope));
    await app.ready();
    return this.listener.open(config);
  }

  /** Stops accepting connections, and finishes the requests in progress. */
  async close(): Promise<void> {
    for (const group of this.routeGroups) group.endStreams?.();
    await this.listener.drain();
    await this.app.close();
  }
}
