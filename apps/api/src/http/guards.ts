import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import type { App } from './app.js';
import type { Config } from '../config.js';
import type { Limits } from './limits.js';
import { Problem } from './problems.js';

/** Some proxies write each client's port too, which would make every request a new client. */
const withoutPorts = (addresses: string): string =>
  addresses.replace(/\[([^\][]*)\](?::\d+)?|(?<![\w:.])(\d+\.\d+\.\d+\.\d+):\d+/g, '$1$2');

/** Security headers, cross-origin access, and the limits on a client's rate and time. */
export async function addGuards(app: App, config: Config, limits: Limits): Promise<void> {
  app.addHook('onRequest', ({ headers }, _, done) => {
    const forwarded = headers['x-forwarded-for'];
    if (forwarded) headers['x-forwarded-for'] = withoutPorts(`${forwarded}`);
    done();
  });
  app.addHook('onSend', (_, { raw }, payload, done) => {
    const timer = setTimeout(() => raw.destroy(), limits.clientMs).unref();
    raw.once('close', () => clearTimeout(timer));
    done(null, payload);
  });
  await app.register(helmet, {
    // That is for whoever ends TLS to decide: it binds a whole domain for months.
    strictTransportSecurity: false,
    contentSecurityPolicy: {
      directives: {
        fontSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        // It would break the page for friends who reach it over plain HTTP on a home network.
        upgradeInsecureRequests: null,
      },
    },
  });
  if (config.corsOrigin) {
    const origin = config.corsOrigin.includes('*') ? '*' : config.corsOrigin;
    await app.register(cors, { origin, exposedHeaders: ['Location', 'Retry-After'] });
  }
  if (config.rateLimit > 0) {
    await app.register(rateLimit, {
      max: config.rateLimit,
      timeWindow: '1 minute',
      errorResponseBuilder: (_, { after }) =>
        new Problem(
          429,
          'rate-limited',
          `more than ${config.rateLimit} requests a minute; try again in ${after}`,
        ),
    });
  }
  app.setNotFoundHandler({ preHandler: config.rateLimit > 0 ? app.rateLimit() : [] }, () => {
    throw new Problem(404, 'not-found', 'there is no such route; /docs lists them');
  });
}
