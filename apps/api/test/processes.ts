import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { clientOf } from './client.js';

export const BIN = fileURLToPath(new URL('../../../dist/api/arbitro-server.cjs', import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), 'arbitro-'));

const children = [];
afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));
afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));

/** Runs the built server, in a home folder of its own and with none of the caller's settings. */
export function launch(args, { env, bin = BIN, wrapperCommand = [] } = {}) {
  const [program, ...rest] = [...wrapperCommand, process.execPath, bin, ...args];
  const child = spawn(program, rest, {
    env: { HOME: folder, PORT: '0', RATE_LIMIT: '0', ...env },
  });
  children.push(child);
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  const ended = once(child, 'close').then(([status]) => ({ status, log }));
  return { child, ended };
}

/** Launches the server, waits until it listens, and returns a client for it. */
export async function serveInChildProcess(args, options) {
  const { child, ended } = launch(args, options);
  const first = await Promise.race([once(child.stdout, 'data'), ended.then(({ log }) => log)]);
  const [, url] = /^Listening on (http:\/\/(?:127\.0\.0\.1|localhost):\d+)\n$/.exec(first) ?? [];
  if (!url) throw new Error(`the server did not start: ${first}`);
  function stop(signal) {
    child.kill(signal);
    return ended;
  }
  return { ...clientOf(url), stop };
}
