import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { openSqlDatabase } from '../src/sql/index.js';
import { until } from './until.js';

// Debian keeps pgbouncer off a user's PATH.
const env = { PATH: `${process.env.PATH}:/usr/sbin` };

/**
 * Returns `describe` if we have a throw-away cluster and these programs, and `describe.skip` if
 * not.
 */
export function describeIfInstalled(...programs) {
  if (!process.env.TEST_DATABASE_CONTROL) return describe.skip;
  const missing = programs.filter((program) => spawnSync(program, ['--help'], { env }).error);
  if (missing.length === 0) return describe;
  const message = `SKIPPED: the tests that need ${missing.join(' and ')}.`;
  if (process.env.REQUIRE_LIVE_TESTS) throw new Error(message);
  console.warn(message);
  return describe.skip;
}

export function withParameters(url, parameters) {
  const location = new URL(url);
  for (const [name, value] of Object.entries(parameters)) location.searchParams.set(name, value);
  return location.href;
}

/** Gives each test a new database, and closes whatever the test opened through it. */
export function useDatabase() {
  const cleanUps = [];
  const database = {
    afterTest: (cleanUp) => cleanUps.unshift(cleanUp),
    async connect(url = database.url) {
      const client = new pg.Client(url).on('error', () => {});
      await client.connect();
      database.afterTest(() => client.end());
      return client;
    },
    async open(url = database.url) {
      const opened = await openSqlDatabase(url);
      database.afterTest(opened.close);
      return opened;
    },
  };
  beforeEach(async () => {
    const url = new URL(process.env.TEST_DATABASE_URL);
    const name = `test_${crypto.randomUUID().slice(0, 8)}`;
    await (await database.connect(url.href)).query(`create database ${name}`);
    url.pathname = name;
    database.url = url.href;
    database.admin = await database.connect();
  });
  afterEach(async () => {
    for (const cleanUp of cleanUps.splice(0)) await cleanUp();
  });
  return database;
}

/**
 * Starts a PgBouncer in transaction mode, whose clients all share one server connection. Returns
 * its URL.
 */
export async function startPooler(database) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');

  const url = new URL(database.url);
  const folder = mkdtempSync(join(tmpdir(), 'arbitro-pgbouncer-'));
  chmodSync(folder, 0o755);
  const settings = join(folder, 'pgbouncer.ini');
  writeFileSync(
    settings,
    `[databases]
* = host=${url.hostname} port=${url.port} user=${url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 1
`,
  );
  // PgBouncer refuses to run as root.
  const asUser = process.getuid() === 0 ? ['-u', 'nobody'] : [];
  const pooler = spawn('pgbouncer', [...asUser, settings], { env });
  const exited = once(pooler, 'exit');
  database.afterTest(async () => {
    pooler.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true });
  });
  let log = '';
  pooler.stderr.on('data', (chunk) => (log += chunk));
  await until(() => log.includes('process up'));
  url.port = port;
  return url.href;
}
