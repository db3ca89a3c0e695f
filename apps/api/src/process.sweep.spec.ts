import Sqlite from 'better-sqlite3';
import { once } from 'node:events';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { GAMES, until } from '../test/client.js';
import { BIN, folder, launch, serveInChildProcess } from '../test/processes.js';

const MEMORY = ['--database', 'memory'];

async function expectOneLine({ ended }, words, expected = 1) {
  const { status, log } = await ended;
  expect(log.split('\n')).toEqual([expect.stringContaining(words), '']);
  expect(log).not.toContain('hunter2');
  expect(status).toBe(expected);
}

describe('a server that cannot start says why in one line', () => {
  it.each([
    [['--port', '70000'], 'from 0 to 65535'],
    [['--databse=postgres://me:hunter2@127.0.0.1/games'], 'unknown option'],
    [['--cors-origin', 'example.com'], 'origins such as'],
    [['--trust-proxy', 'maybe'], 'addresses such as'],
    [['--trust-proxy', '0.0.0.0/0'], 'name the proxies'],
    [['--trust-proxy', '10.0.0.0/33'], 'addresses such as'],
    [['--keep-days', '7', ...MEMORY], 'a database on disk'],
  ])('%j', (args, words) => expectOneLine(launch(args), words, 2));

  it('another kind of database', () =>
    expectOneLine(
      launch(['--database', 'mysql://me:hunter2@127.0.0.1/games']),
      'a postgres:// URL',
    ));

  it('a bad variable', () =>
    expectOneLine(launch([], { env: { RATE_LIMIT: 'lots' } }), 'RATE_LIMIT', 2));

  it('a busy port, then an unreachable database on it', async () => {
    const first = await serveInChildProcess(MEMORY);
    const { port } = new URL(first.url);
    await expectOneLine(launch([...MEMORY, '--port', port]), 'already in use');
    await first.stop('SIGTERM');
    await expectOneLine(
      launch(['--database', `postgres://me:hunter2@127.0.0.1:${port}/games`]),
      'ECONNREFUSED',
    );
  });

  it('a damaged database', () => {
    writeFileSync(join(folder, 'damaged'), 'not a database '.repeat(99));
    return expectOneLine(launch(['--database', join(folder, 'damaged')]), 'is damaged');
  });

  it('a missing SQLite driver', () => {
    const bin = join(folder, 'alone/server.cjs');
    cpSync(BIN, bin);
    return expectOneLine(launch([], { bin }), 'better-sqlite3 cannot be loaded');
  });
});

it("keeps games in the user's data folder by default", async () => {
  const first = await serveInChildProcess([], { env: { DATABASE_URL: '' } });
  const game = await first.start();
  await first.stop('SIGINT');
  expect(readdirSync(folder, { recursive: true }).join()).toContain('arbitro/games.sqlite');
  expect((await (await serveInChildProcess([])).get(game)).status).toBe(200);
});

it('refuses an oversized body before any of it is sent', async () => {
  const { url } = await serveInChildProcess(MEMORY);
  const upload = request(`${url}/v1/uno/report`, {
    method: 'POST',
    headers: { 'content-length': 6_000_000 },
  });
  upload.flushHeaders();
  const [response] = await once(upload, 'response');
  expect(response.statusCode).toBe(413);
  upload.on('error', () => {}).destroy();
});

it('answers a request that is not HTTP with a problem', async () => {
  const socket = connect(new URL((await serveInChildProcess(MEMORY)).url).port, '127.0.0.1');
  socket.write('ciao\r\n\r\n');
  expect(`${await socket.toArray()}`).toMatch(
    /^HTTP\/1.1 400 .*problem\+json.*"malformed-request"/s,
  );
});

it('streams a transcript of gigabytes, and keeps running when the client disconnects', async () => {
  const server = await serveInChildProcess(MEMORY);
  const body = `2 players\n${'A'.repeat(9000)}\nB\n7 red\n${'draw B\n'.repeat(700_000)}`;
  const reader = (
    await fetch(`${server.url}/v1/uno/transcript`, { method: 'POST', body })
  ).body.getReader();
  expect(`${Buffer.from((await reader.read()).value)}`).toMatch(/^2 players\nA/);
  await reader.cancel();
  expect((await server.get('/healthz')).status).toBe(200);
});

it('answers other requests while a review is being worked on', async () => {
  const server = await serveInChildProcess(MEMORY);
  const game = await server.start();
  await server.bet(game, 'RRRRR');
  await server.post(`${game}/surrender`);
  let review;
  let answered = 0;
  void server.get(`${game}/review`).then((response) => (review = response));
  while (!review) answered += (await server.get('/healthz')).status === 200;
  expect(review.status).toBe(200);
  expect(answered).toBeGreaterThan(5);
});

it('ignores the HOST variable that conda sets', async () => {
  expect(
    (await serveInChildProcess(MEMORY, { env: { HOST: 'x86_64-conda-linux-gnu' } })).url,
  ).toContain('127.0.0.1');
});

it('deletes old games only when asked to', async () => {
  const database = ['--database', join(folder, 'old.sqlite')];
  const first = await serveInChildProcess(database);
  const [old, recent] = [await first.start(), await first.start()];
  const eightDaysAgo = new Date(Date.now() - 8 * 86_400_000).toISOString();
  const file = new Sqlite(database[1]);
  file
    .prepare('update capoccione_games set created_at = ? where id = ?')
    .run(eightDaysAgo, old.split('/').at(-1));
  file.close();
  expect((await (await serveInChildProcess(database)).get(old)).status).toBe(200);
  const cleaning = await serveInChildProcess([...database, '--keep-days', '7']);
  await until(async () => (await cleaning.get(old)).status === 404);
  expect((await cleaning.get(recent)).status).toBe(200);
});

it('is not ready once its disk is full', async () => {
  const wrapperCommand = ['sh', '-c', 'trap "" XFSZ; ulimit -f 400; exec "$@"', '-'];
  const server = await serveInChildProcess(['--database', join(folder, 'full.sqlite')], {
    wrapperCommand,
  });
  expect((await server.get('/readyz')).status).toBe(200);
  await until(async () => (await server.post(GAMES, {})).status === 503);
  expect((await server.get('/readyz')).status).toBe(503);
});

// Two addresses of the loopback range stand in for 127.0.0.1 and ::1, which not every machine has.
const TWO_LOCALHOSTS = `--import=data:text/javascript,${encodeURIComponent(
  `import dns from 'node:dns/promises';
  dns.lookup = async () => [{ address: '127.0.0.1' }, { address: '127.0.0.2' }];`,
)}`;

it.each(['127.0.0.1', '127.0.0.2'])(
  'finishes the requests under way on %s at SIGTERM',
  async (address) => {
    const server = await serveInChildProcess([...MEMORY, '--host', 'localhost'], {
      env: { NODE_OPTIONS: TWO_LOCALHOSTS.replaceAll("'", '%27') },
    });
    const upload = request(`${server.url.replace('localhost', address)}/v1/uno/transcript`, {
      method: 'POST',
      headers: { expect: '100-continue' },
    });
    await once(upload, 'continue');
    const ended = server.stop('SIGTERM');
    while (await server.get('/healthz').catch(() => false));
    upload.end('2 players\nA\nB\n7 red\n');
    const [response] = await once(upload, 'response');
    expect(`${await response.toArray()}`).toContain('# A to play');
    expect((await ended).status).toBe(0);
  },
);
