import { fileURLToPath } from 'node:url';
import { createContainer, startServer } from '../src/container.js';
import { LIMITS } from '../src/http/limits.js';
import { Api } from '../src/identifiers.js';
import { clientOf } from './client.js';

const folder = fileURLToPath(new URL('../../../dist/api', import.meta.url));
const stops = [];
afterAll(() => Promise.all(stops.map((stop) => stop())));

/** The production container, with some settings, limits and bindings changed. */
export function containerWith({ limits, ...config } = {}, ...rebindings) {
  const defaults = { host: '127.0.0.1', port: 0, database: 'memory', rateLimit: 0, version: 'X' };
  const container = createContainer({ ...defaults, folder, ...config });
  container.rebind(Api.LogStream).toConstantValue({ write() {} });
  container.rebind(Api.Limits).toConstantValue({ ...LIMITS, ...limits });
  for (const [identifier, value] of rebindings) container.rebind(identifier).toConstantValue(value);
  return container;
}

export async function start(container) {
  const { url, stop } = await startServer(container);
  stops.push(stop);
  return { ...clientOf(url), stop };
}

/**
 * Starts a server in this process, and returns a client for it. It takes the arguments of
 * `containerWith`.
 */
export const serve = (...changes) => start(containerWith(...changes));

/** The expected shape of an error response, for `toMatchObject`. */
export const problem = (status, code, detail = '') => ({
  status,
  headers: { 'content-type': expect.stringContaining('application/problem+json') },
  body: { type: 'about:blank', status, code, detail: expect.stringContaining(detail) },
});
