import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { startServer } from '../server.js';
import type { Bench } from './measure.js';

export const JSON_TYPE = { 'content-type': 'application/json' };

export async function withServer(
  bench: Bench,
  database: string,
  use: (url: string, pid: number) => Promise<void>,
): Promise<void> {
  const args = [
    resolve('dist/api/arbitro-server.cjs'),
    '--rate-limit',
    '0',
    '--streams-per-client',
    '0',
    '--database',
    database,
  ];
  const { url, pid, stop } = await startServer(bench.folder, process.execPath, ...args);
  await use(url, pid).finally(stop);
}

export async function call(
  url: string,
  body?: string | Uint8Array<ArrayBuffer>,
): Promise<Response> {
  const response = await fetch(
    url,
    body === undefined ? {} : { method: 'POST', headers: JSON_TYPE, body },
  );
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

export const startGame = async (url: string): Promise<string> =>
  (await call(`${url}/v1/capoccione/games`, '{"secret":"RVGGN"}')).headers.get('location')!;

/** The peak resident memory of a running process, where the system tells it. */
export function peakOf(pid: number): string {
  if (process.platform !== 'linux') return 'Linux only';
  const kibibytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1];
  return `${((Number(kibibytes) * 1024) / 1e6).toFixed(0)} MB`;
}
