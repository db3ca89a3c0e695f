// A real PostgreSQL for the tests and the benchmark.
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { tmpdir } from 'node:os';
import pg from 'pg';

export interface Postgres {
  /** Leads to no tables but those made through it. */
  readonly url: string;
  /** Commands that stop and start a throw-away cluster; a borrowed server has none. */
  readonly control?: { readonly stop: readonly string[]; readonly start: readonly string[] };
  remove(): Promise<void>;
}

/** Debian keeps the server's programs off the PATH. */
export function findBinaries(): string | undefined {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian)
    ? readdirSync(debian).map((version) => join(debian, version, 'bin'))
    : [];
  return [...versions, ...(process.env['PATH'] ?? '').split(delimiter)].find((folder) =>
    ['initdb', 'pg_ctl', 'postgres'].every((program) => existsSync(join(folder, program))),
  );
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function throwAwayCluster(binaries: string): Promise<Postgres> {
  const folder = mkdtempSync(join(tmpdir(), 'arbitro-postgres-'));
  // PostgreSQL refuses to run as root.
  const asUser = process.getuid?.() === 0 ? ['runuser', '-u', 'nobody', '--'] : [];
  if (asUser.length > 0) execFileSync('chown', ['nobody', folder]);
  chmodSync(folder, 0o700);
  const port = await freePort();
  const command = (program: string, ...args: string[]): string[] => [
    ...asUser,
    join(binaries, program),
    '-D',
    join(folder, 'data'),
    ...args,
  ];
  const run = ([program, ...args]: string[]): unknown =>
    execFileSync(program!, args, { cwd: folder, stdio: 'pipe' });

  const start = command(
    'pg_ctl',
    'start',
    '-l',
    join(folder, 'log'),
    '-o',
    `-p ${port} -h 127.0.0.1 -k ''`,
  );
  const stop = command('pg_ctl', 'stop', '-m', 'fast');
  run(command('initdb', '-U', 'arbitro', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'));
  run(start);
  return {
    // The password is not asked for. It is there for the tests to look for in logs.
    url: `postgres://arbitro:hunter2@127.0.0.1:${port}/postgres`,
    control: { stop, start },
    async remove() {
      spawnSync(stop[0]!, stop.slice(1), { cwd: folder });
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

async function scratchSchema(serverUrl: string): Promise<Postgres> {
  const schema = `arbitro_test_${crypto.randomUUID().slice(0, 8)}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`create schema ${schema}`);
  const url = new URL(serverUrl);
  url.searchParams.set('options', `-csearch_path=${schema}`);
  return {
    url: url.href,
    remove: () => client.query(`drop schema ${schema} cascade`).then(() => client.end()),
  };
}

/** A new schema at TEST_DATABASE_URL, or else a new cluster; undefined if neither can be had. */
export async function scratchPostgres(): Promise<Postgres | undefined> {
  const url = process.env['TEST_DATABASE_URL'];
  if (url) return scratchSchema(url);
  const binaries = findBinaries();
  return binaries === undefined ? undefined : throwAwayCluster(binaries);
}
