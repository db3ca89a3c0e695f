import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import type { Config } from '../config.js';
import type { App } from './app.js';
import type { Limits } from './limits.js';
import { Problem } from './problem.js';

/**
 * Matches `[2001:db8::1]:80` or `192.0.2.1:80`. The first group or the second holds the address.
 */
const ADDRESS_WITH_PORT = /\[([^\][]*)\](?::\d+)?|(?<![\w:.])(\d+\.\d+\.\d+\.\d+):\d+/g;

/**
 * Some proxies add the client's port. The rate limit would then count each connection as a new
 * client.
 */
function removeForwardedPorts(app: App): void {
  app.addHook('onRequest', ({ headers }, _reply, done) => {
    const addresses = headers['x-forwarded-for'];
    if (addresses) headers['x-forwarded-for'] = `${addresses}`.replace(ADDRESS_WITH_PORT, '$1$2');
    done();
  });
}

/** Disconnects a client that takes too long to read a response. */
function limitResponseTime(app: App, timeoutMs: number): void {
  app.addHook('onSend', (_request, { raw: response }, payload, done) => {
    const timer = setTimeout(() => response.destroy(), timeoutMs).unref();
    response.once('close', () => clearTimeout(timer));
    done(null, payload);
  });
}

async function addSecurityHeaders(app: App): Promise<void> {
  await app.register(helmet, {
    // This header commits a whole domain to HTTPS for months, so the proxy that handles TLS must
    // decide.
    strictTransportSecurity: false,
    contentSecurityPolicy: {
      directives: {
        fontSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        // This directive would break the page for players who use plain HTTP on a home network.
        upgradeInsecureRequests: null,
      },
    },
  });
}

async function allowOrigins(app: App, origins: string[]): Promise<void> {
  const origin = origins.includes('*') ? '*' : origins;
  await app.register(cors, { origin, exposedHeaders: ['Location', 'Retry-After'] });
}

async function limitRequestRate(app: App, maxPerMinute: number): Promise<void> {
  await app.register(rateLimit, {
    max: maxPerMinute,
    timeWindow: '1 minute',
    errorResponseBuilder: (_request, { after }) =>
      new Problem(
        429,
        'rate-limited',
        `more than ${maxPerMinute} requests a minute; try again in ${after}`,
      ),
  });
}

/**
 * Adds the security headers, cross-origin access, and the limits on each client's rate and time.
 */
export async function addSecurity(app: App, config: Config, limits: Limits): Promise<void> {
  const hasRateLimit = config.rateLimit > 0;
  removeForwardedPorts(app);
  limitResponseTime(app, limits.clientTimeoutMs);
  await addSecurityHeaders(app);
  if (config.corsOrigin) await allowOrigins(app, config.corsOrigin);
  if (hasRateLimit) await limitRequestRate(app, config.rateLimit);
  // The plugin limits only the routes that exist, so requests for any other path need this handler.
  app.setNotFoundHandler({ preHandler: hasRateLimit ? app.rateLimit() : [] }, () => {
    throw new Problem(404, 'not-found', 'there is no such route; /docs lists them');
  });
}
