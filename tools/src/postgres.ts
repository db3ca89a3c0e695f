// Provides a real PostgreSQL database, for the tests and the benchmark.
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { tmpdir } from 'node:os';
import pg from 'pg';

export interface Postgres {
  /** The database or schema at this URL starts empty. */
  readonly url: string;
  /** The commands that stop and start a temporary cluster. Someone's own server has none. */
  readonly control?: { readonly stop: readonly string[]; readonly start: readonly string[] };
  remove(): Promise<void>;
}

/** Finds the folder with the server's programs. Debian does not put it on the PATH. */
export function findPostgresBinFolder(): string | undefined {
  const debian = '/usr/lib/postgresql';
  const debianFolders = existsSync(debian)
    ? readdirSync(debian).map((version) => join(debian, version, 'bin'))
    : [];
  const pathFolders = (process.env['PATH'] ?? '').split(delimiter);
  return [...debianFolders, ...pathFolders].find((folder) =>
    ['initdb', 'pg_ctl', 'postgres'].every((program) => existsSync(join(folder, program))),
  );
}

async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function startTemporaryCluster(binFolder: string): Promise<Postgres> {
  const folder = mkdtempSync(join(tmpdir(), 'arbitro-postgres-'));
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  const asUser = isRoot ? ['runuser', '-u', 'nobody', '--'] : [];
  if (isRoot) execFileSync('chown', ['nobody', folder]);
  chmodSync(folder, 0o700);
  const port = await findFreePort();
  const command = (program: string, ...args: string[]): string[] => [
    ...asUser,
    join(binFolder, program),
    '-D',
    join(folder, 'data'),
    ...args,
  ];
  const run = ([program, ...args]: string[]): unknown =>
    execFileSync(program!, args, { cwd: folder, stdio: 'pipe' });

  // The empty -k turns the Unix socket off.
  const serverOptions = `-p ${port} -h 127.0.0.1 -k ''`;
  const start = command('pg_ctl', 'start', '-l', join(folder, 'log'), '-o', serverOptions);
  const stop = command('pg_ctl', 'stop', '-m', 'fast');
  run(command('initdb', '-U', 'arbitro', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'));
  run(start);
  return {
    // The cluster needs no password. The URL has one so that tests can check that it is never logged.
    url: `postgres://arbitro:hunter2@127.0.0.1:${port}/postgres`,
    control: { stop, start },
    async remove() {
      spawnSync(stop[0]!, stop.slice(1), { cwd: folder });
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

async function createTemporarySchema(serverUrl: string): Promise<Postgres> {
  const schema = `arbitro_test_${crypto.randomUUID().slice(0, 8)}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`create schema ${schema}`);
  const url = new URL(serverUrl);
  url.searchParams.set('options', `-csearch_path=${schema}`);
  return {
    url: url.href,
    async remove() {
      await client.query(`drop schema ${schema} cascade`);
      await client.end();
    },
  };
}

/**
 * Creates a schema on the server at TEST_DATABASE_URL, or else starts a new cluster. Returns undefined
 * if that variable is not set and PostgreSQL is not installed.
 */
export async function scratchPostgres(): Promise<Postgres | undefined> {
  const url = process.env['TEST_DATABASE_URL'];
  if (url) return createTemporarySchema(url);
  const binFolder = findPostgresBinFolder();
  return binFolder === undefined ? undefined : startTemporaryCluster(binFolder);
}
