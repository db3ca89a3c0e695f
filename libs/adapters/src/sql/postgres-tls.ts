// pg takes every sslmode for verify-full. This gives each the meaning that it has to psql.
import type pg from 'pg';
import { PATIENCE_MS } from './deadline.js';

const MODE = /(?<=[?&]sslmode=)[^&#]*/g;

const withParameter = (url: string, parameter: string): string =>
  `${url}${url.includes('?') ? '&' : '?'}${parameter}`;

/** The URLs to try, in order. Of two equal parameters, pg reads the last. */
function attempts(url: string): string[] {
  const mode = url.match(MODE)?.at(-1) ?? process.env['PGSSLMODE'];
  const plain = withParameter(url, 'sslmode=disable');
  const unverified = withParameter(url, 'sslmode=no-verify');
  const byCertificate = withParameter(url, 'uselibpqcompat=true&sslmode=verify-ca');
  const hasRoot = /[?&]sslrootcert=/.test(url);
  // pg's own libpq mode lacks only the fallback, and does not know `no-verify`.
  const encrypted = /[?&]uselibpqcompat=true/.test(url)
    ? withParameter(url, 'sslmode=require')
    : unverified;
  if (mode === 'prefer') return [encrypted, plain];
  if (mode === 'allow') return [plain, encrypted];
  if (mode === 'require') return [hasRoot ? byCertificate : encrypted];
  return [mode === 'verify-ca' && hasRoot ? byCertificate : url];
}

/** The URL that says to pg what the given one says to psql. */
export async function settleTls(driver: typeof pg, url: string): Promise<string> {
  const [first, fallback] = attempts(url) as [string, string?];
  if (!fallback) return first;
  const client = new driver.Client({
    connectionString: first,
    connectionTimeoutMillis: PATIENCE_MS,
  }).on('error', () => {});
  try {
    await client.connect();
    return first;
  } catch (error) {
    // 28000: the server's rules let this client in only the other way.
    const { code, message } = error as { code?: string; message: string };
    return code === '28000' || message.includes('does not support SSL') ? fallback : first;
  } finally {
    void client.end().catch(() => {});
  }
}
