import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import type { App } from './app.js';
import type { Config } from './config.js';
import { Problem } from './problems.js';

/** Security headers, cross-origin access and the rate limit, for every route. */
export async function addGuards(app: App, config: Config): Promise<void> {
  await app.register(helmet, {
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
