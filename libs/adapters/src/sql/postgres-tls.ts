// Gives each `sslmode` the meaning that it has in psql. On its own, pg treats every mode as
// `verify-full`, and looks for a root certificate only in the URL.
import { existsSync, readFileSync } from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import type pg from 'pg';
import { TIME_LIMIT_MS } from './deadline.js';
import { tlsModeOf } from './postgres-tls-mode.js';

/**
 * We remove these parameters from the URL, because pg would let any of them override our TLS
 * options.
 */
const TLS_PARAMETER_NAME = /^(requiressl|ssl(mode|rootcert|cert|key|negotiation)?)$/;

/**
 * The error codes with which PostgreSQL and PgBouncer refuse a client that their rules do not
 * allow.
 */
const REFUSED_BY_RULES = ['28000', '08P01'];

const VERIFY_NOTHING: ConnectionOptions = { rejectUnauthorized: false };

/**
 * By default, Node checks the server's name and its certificate against its own root certificates.
 */
const VERIFY_WITH_SYSTEM_ROOTS: ConnectionOptions = {};

type TlsParameters = Readonly<Record<string, string | undefined>>;

interface Candidates {
  readonly preferred: pg.ClientConfig;
  /** The modes `allow` and `prefer` try a second way if the server refuses the first. */
  readonly fallback?: pg.ClientConfig;
}

/** Takes the TLS parameters out of a URL, in their order. The rest keeps its exact spelling. */
function splitUrl(url: string): { connectionString: string; tlsParameters: URLSearchParams } {
  const tlsParameters = new URLSearchParams();
  const connectionString = url.replace(/(?<=[?&])[^?&#=]+=[^&#]*/g, (parameter) => {
    const [name, value] = [...new URLSearchParams(parameter)][0]!;
    if (!TLS_PARAMETER_NAME.test(name)) return parameter;
    tlsParameters.append(name, value);
    return '';
  });
  return { connectionString, tlsParameters };
}

/** The place where psql looks for a root certificate if none is named. */
function defaultRootPath(): string {
  if (process.platform === 'win32')
    return join(process.env['APPDATA'] ?? '', 'postgresql', 'root.crt');
  try {
    return join(os.homedir(), '.postgresql', 'root.crt');
  } catch {
    // In a container, the user may have no home folder.
    return '';
  }
}

/**
 * Chooses how to verify the server. As in psql, a root certificate that exists is used in every
 * mode.
 */
function verificationOptions(mode: string, { sslrootcert }: TlsParameters): ConnectionOptions {
  if (mode === 'no-verify') return VERIFY_NOTHING;
  const namedRoot = sslrootcert ?? process.env['PGSSLROOTCERT'];
  if (namedRoot === 'system') return VERIFY_WITH_SYSTEM_ROOTS;

  const mustVerify = mode.startsWith('verify-');
  const rootPath = namedRoot || defaultRootPath();
  // A missing file is an error if the URL names it, or if the variable names it and the mode needs
  // it.
  const rootMustExist = sslrootcert || (namedRoot && mustVerify);
  if (!rootMustExist && !existsSync(rootPath))
    return mustVerify ? VERIFY_WITH_SYSTEM_ROOTS : VERIFY_NOTHING;

  const ca = readFileSync(rootPath);
  // Only `verify-full` also checks that the certificate is for this host name.
  return mode === 'verify-full' ? { ca } : { ca, checkServerIdentity: () => undefined };
}

function candidatesFor(driver: typeof pg, url: string): Candidates {
  const { connectionString, tlsParameters } = splitUrl(url);
  const mode = tlsModeOf(tlsParameters);
  const plain = { connectionString, ssl: false };
  if (mode === 'disable') return { preferred: plain };
  const isUnixSocket = new driver.Client({ connectionString, ssl: true }).host.startsWith('/');
  if (isUnixSocket) return { preferred: plain };

  const parameters: TlsParameters = Object.fromEntries(tlsParameters);
  const { sslcert, sslkey, sslnegotiation } = parameters;
  const ssl = {
    ...verificationOptions(mode, parameters),
    ...(sslcert && { cert: readFileSync(sslcert) }),
    ...(sslkey && { key: readFileSync(sslkey) }),
  };
  const encrypted = { connectionString, ssl, sslnegotiation } as pg.ClientConfig;
  if (mode === 'prefer') return { preferred: encrypted, fallback: plain };
  if (mode === 'allow') return { preferred: plain, fallback: encrypted };
  return { preferred: encrypted };
}

/**
 * Whether the connection failed because it used TLS, or because it did not. Our choice lasts as
 * long as the process, so a temporary failure must not make us give up TLS.
 */
function isTlsMismatch({ connection }: pg.Client, error: unknown): boolean {
  const { code = '', message } = error as { code?: string; message: string };
  const isServerUntrusted =
    'authorizationError' in connection.stream && Boolean(connection.stream.authorizationError);
  return (
    isServerUntrusted || REFUSED_BY_RULES.includes(code) || message.includes('does not support SSL')
  );
}

/**
 * Returns the settings with which pg connects as psql would, for this URL and this environment.
 * If the mode allows two ways to connect, it makes a test connection to choose between them.
 */
export async function resolveClientConfig(
  driver: typeof pg,
  url: string,
): Promise<pg.ClientConfig> {
  const { preferred, fallback } = candidatesFor(driver, url);
  if (!fallback) return preferred;
  const client = new driver.Client({ ...preferred, connectionTimeoutMillis: TIME_LIMIT_MS });
  client.on('error', () => {});
  try {
    await client.connect();
    return preferred;
  } catch (error) {
    return isTlsMismatch(client, error) ? fallback : preferred;
  } finally {
    client.end().catch(() => {});
  }
}
