import { once } from 'node:events';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { BIN, folder, launch, serve } from '../test/processes.js';

const MEMORY = ['--database', 'memory'];

async function expectOneLine({ ended }, words) {
  const { status, log } = await ended;
  expect(log.split('\n')).toEqual([expect.stringContaining(words), '']);
  expect(log).not.toContain('hunter2');
  expect(status).toBeGreaterThan(0);
}

describe('a server that cannot start says why in one line', () => {
  it.each([
    [['--port', '70000'], 'from 0 to 65535'],
    [['--databse=postgres://me:hunter2@127.0.0.1/games'], 'unknown option'],
    [['--cors-origin', 'example.com'], 'origins such as'],
    [['--trust-proxy', 'maybe'], 'addresses such as'],
    [['--database', 'mysql://me:hunter2@127.0.0.1/games'], 'a postgres:// URL'],
  ])('%j', (args, words) => expectOneLine(launch(args), words));

  it('a bad variable', () =>
    expectOneLine(launch([], { env: { RATE_LIMIT: 'lots' } }), 'RATE_LIMIT'));

  it('a busy port, then an unreachable database on it', async () => {
    const first = await serve(MEMORY);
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
  const first = await serve([], { env: { DATABASE_URL: '' } });
  const game = await first.start();
  await first.stop('SIGINT');
  expect(readdirSync(folder, { recursive: true }).join()).toContain('arbitro/games.sqlite');
  expect((await (await serve([])).get(game)).status).toBe(200);
});

it('refuses an oversized body before any of it is sent', async () => {
  const { url } = await serve(MEMORY);
  const upload = request(`${url}/v1/uno/report`, {
    method: 'POST',
    headers: { 'content-length': 6_000_000 },
  });
  upload.flushHeaders();
  const [response] = await once(upload, 'response');
  expect(response.statusCode).toBe(413);
  upload.on('error', () => {}).destroy();
});

it('answers nonsense with a problem', async () => {
  const socket = connect(new URL((await serve(MEMORY)).url).port, '127.0.0.1');
  socket.write('ciao\r\n\r\n');
  expect(`${await socket.toArray()}`).toMatch(
    /^HTTP\/1.1 400 .*problem\+json.*"malformed-request"/s,
  );
});

it('streams a transcript of gigabytes, and outlives a client who leaves it', async () => {
  const server = await serve(MEMORY);
  const body = `2 players\n${'A'.repeat(9000)}\nB\n7 red\n${'draw B\n'.repeat(700_000)}`;
  const reader = (
    await fetch(`${server.url}/v1/uno/transcript`, { method: 'POST', body })
  ).body.getReader();
  expect(`${Buffer.from((await reader.read()).value)}`).toMatch(/^2 players\nA/);
  await reader.cancel();
  expect((await server.get('/healthz')).status).toBe(200);
});

it('answers other requests while a review is being worked on', async () => {
  const server = await serve(MEMORY);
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

it('finishes the requests under way at SIGTERM', async () => {
  const server = await serve(MEMORY);
  const upload = request(`${server.url}/v1/uno/transcript`, {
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
});
