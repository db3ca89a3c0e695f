// Starts the built server for a measurement, and sends requests to it.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { startServer, type RunningServer } from '../start-server.js';
import { formatMemory } from './figures.js';

export const JSON_HEADERS = { 'content-type': 'application/json' };

/** A bet that never wins a game of `startGame`. */
export const WRONG_BET = '{"sequence":"RRNNV"}';

/** The benchmark is a single client, so the limits for one client are off. */
const NO_LIMITS = ['--rate-limit', '0', '--streams-per-client', '0'];

/** Runs a server for as long as `use` takes. */
export async function withServer(
  folder: string,
  database: string,
  use: (server: RunningServer) => Promise<void>,
): Promise<void> {
  const args = [resolve('dist/api/arbitro-server.cjs'), ...NO_LIMITS, '--database', database];
  const server = await startServer(folder, process.execPath, ...args);
  await use(server).finally(server.stop);
}

/** Sends a GET, or a POST if there is a body, and discards the response's body. Throws on failure. */
export async function request(
  url: string,
  body?: string | Uint8Array<ArrayBuffer>,
): Promise<Response> {
  const options = body === undefined ? {} : { method: 'POST', headers: JSON_HEADERS, body };
  const response = await fetch(url, options);
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

/** Starts a game of Capoccione, and returns its path on the server. */
export async function startGame(url: string): Promise<string> {
  const { headers } = await request(`${url}/v1/capoccione/games`, '{"secret":"RVGGN"}');
  return headers.get('location')!;
}

/** Describes a server's peak resident memory so far. Only Linux reports it. */
export function describePeakMemory({ pid }: RunningServer): string {
  if (process.platform !== 'linux') return 'Linux only';
  const [, kibibytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))!;
  return formatMemory(Number(kibibytes));
}
