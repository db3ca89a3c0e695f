// Starts a real server process, for the manual's test, the package check and the benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface RunningServer {
  readonly url: string;
  readonly pid: number;
  stop(): Promise<void>;
}

/** Runs a server's command on a free port, with its log in `folder`. Throws if it does not start. */
export async function startServer(
  folder: string,
  program: string,
  ...args: string[]
): Promise<RunningServer> {
  const logPath = join(folder, 'server.log');
  const log = openSync(logPath, 'w');
  const server = spawn(program, [...args, '--host', '127.0.0.1', '--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', log],
  });
  closeSync(log);
  const exited = once(server, 'exit');
  async function stop(): Promise<void> {
    server.kill();
    await exited;
  }

  const firstOutput = await Promise.race([
    once(server.stdout!, 'data').then(([chunk]) => String(chunk)),
    exited.then(() => ''),
  ]);
  const [, url] = /^Listening on (http:\S+)/.exec(firstOutput) ?? [];
  if (url) return { url, pid: server.pid!, stop };
  await stop();
  throw new Error(`the server did not start: ${firstOutput}${readFileSync(logPath, 'utf8')}`);
}
