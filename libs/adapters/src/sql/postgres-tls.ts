// pg takes every sslmode for verify-full, and finds a root certificate in the URL alone.
// This gives each mode the meaning that it has to psql.
import { existsSync, readFileSync } from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import type pg from 'pg';
import { DatabaseError } from './database-error.js';
import { PATIENCE_MS } from './deadline.js';

/** psql's, and pg's own `no-verify`. */
const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full', 'no-verify'];

/** With any of these in a URL, pg would put its own TLS options in place of ours. */
const TLS_PARAMETER = /(?<=[?&])ssl(mode|rootcert|cert|key|negotiation)?=[^&#]*/g;

type Parameters = Readonly<Record<string, string | undefined>>;

function defaultRoot(): string {
  if (process.platform === 'win32')
    return join(process.env['APPDATA'] ?? '', 'postgresql', 'root.crt');
  try {
    return join(os.homedir(), '.postgresql', 'root.crt');
  } catch {
    // A container's user may have no home.
    return '';
  }
}

/** How to check the server. Empty options check its chain and its name against Node's authorities. */
function checks(mode: string, { sslrootcert }: Parameters): ConnectionOptions {
  if (mode === 'no-verify') return { rejectUnauthorized: false };
  const named = sslrootcert ?? process.env['PGSSLROOTCERT'];
  if (named === 'system') return {};
  const mustVerify = mode.startsWith('verify-');
  const root = named || defaultRoot();
  const isNeeded = sslrootcert || (named && mustVerify);
  if (!isNeeded && !existsSync(root)) return mustVerify ? {} : { rejectUnauthorized: false };
  const ca = readFileSync(root);
  return mode === 'verify-full' ? { ca } : { ca, checkServerIdentity: () => undefined };
}

function modeOf(parameters: Parameters): string {
  const { sslmode, ssl, sslrootcert, sslcert, sslkey } = parameters;
  const asksForTls = ssl === 'true' || ssl === '1' || sslrootcert || sslcert || sslkey;
  const mode = sslmode || process.env['PGSSLMODE'] || (asksForTls ? 'verify-full' : 'disable');
  if (MODES.includes(mode)) return mode;
  throw new DatabaseError(
    'bad-location',
    `sslmode, or PGSSLMODE, must be one of ${MODES.join(', ')}`,
  );
}

/** The ways to connect, in order. */
function attempts(driver: typeof pg, url: string): [pg.ClientConfig, pg.ClientConfig?] {
  const parameters: Parameters = Object.fromEntries(
    new URLSearchParams(url.match(TLS_PARAMETER)?.join('&')),
  );
  const mode = modeOf(parameters);
  if (mode === 'disable') return [{ connectionString: url }];

  const connectionString = url.replace(TLS_PARAMETER, '');
  const plain = { connectionString, ssl: false };
  const isUnixSocket = new driver.Client({ connectionString, ssl: true }).host.startsWith('/');
  if (isUnixSocket) return [plain];

  const { sslcert, sslkey, sslnegotiation } = parameters;
  const ssl = {
    ...checks(mode, parameters),
    ...(sslcert && { cert: readFileSync(sslcert) }),
    ...(sslkey && { key: readFileSync(sslkey) }),
  };
  const encrypted = { connectionString, ssl, sslnegotiation } as pg.ClientConfig;
  if (mode === 'prefer') return [encrypted, plain];
  return mode === 'allow' ? [plain, encrypted] : [encrypted];
}

/** Whether the other way may work. A passing failure is no reason to go without TLS for good. */
function isWrongWay({ connection }: pg.Client, error: unknown): boolean {
  const { code = '', message } = error as { code?: string; message: string };
  const isDistrusted =
    'authorizationError' in connection.stream && connection.stream.authorizationError;
  // The codes are PostgreSQL's and PgBouncer's for a client that their rules keep out.
  return !!isDistrusted || /^(28000|08P01)$/.test(code) || message.includes('does not support SSL');
}

/** The settings that say to pg what the URL and the environment say to psql. */
export async function settleTls(driver: typeof pg, url: string): Promise<pg.ClientConfig> {
  const [first, fallback] = attempts(driver, url);
  if (!fallback) return first;
  const client = new driver.Client({ ...first, connectionTimeoutMillis: PATIENCE_MS });
  try {
    await client.on('error', () => {}).connect();
    return first;
  } catch (error) {
    return isWrongWay(client, error) ? fallback : first;
  } finally {
    void client.end().catch(() => {});
  }
}
