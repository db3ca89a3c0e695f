import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { until } from '../test/client.js';
import { problem, serve } from '../test/in-process.js';

const START = '2 players\nA\nB\n7 red\n';
const HUGE_TRANSCRIPT = `2 players\n${'A'.repeat(9000)}\nB\n7 red\n${'draw B\n'.repeat(100_000)}`;
const post = (url) => request(url, { method: 'POST', agent: false }).on('error', () => {});
const statusOfLog = async (server) =>
  (await server.post('/v1/uno/report', `${START}#\n`.padEnd(200_000, '\n'))).status;

it('refuses logs while too many bytes are in memory, and still serves games', async () => {
  const server = await serve({ limits: { logBytesInMemory: 1_000_000 } });
  const unfinished = post(`${server.url}/v1/uno/report`);
  unfinished.write('\n'.repeat(700_000));
  await setTimeout(100);
  await until(async () => (await statusOfLog(server)) === 503);
  expect(await server.post('/v1/uno/transcript', START)).toMatchObject(problem(503, 'busy'));
  expect((await server.get(`${await server.start()}/hint`)).status).toBe(200);
  unfinished.destroy();
  await until(async () => (await statusOfLog(server)) === 200);
});

it('refuses a log that turns out too long', async () => {
  const upload = post(`${(await serve()).url}/v1/uno/report`);
  upload.write('\n'.repeat(5 * 1024 * 1024));
  upload.write('\n');
  expect((await once(upload, 'response'))[0].statusCode).toBe(413);
  upload.destroy();
});

it('disconnects a client that stops reading, and frees the memory of its log', async () => {
  const server = await serve({ limits: { logBytesInMemory: 1_000_000, clientTimeoutMs: 1500 } });
  const [response] = await once(
    post(`${server.url}/v1/uno/transcript`).end(HUGE_TRANSCRIPT),
    'response',
  );
  expect(await statusOfLog(server)).toBe(503);
  await until(async () => (await statusOfLog(server)) === 200);
  await expect(response.toArray()).rejects.toThrow('aborted');
});

it('disconnects a client that sends too slowly', async () => {
  const { url } = await serve({ limits: { clientTimeoutMs: 500 } });
  const socket = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
  socket.write('POST /v1/uno/report HTTP/1.1\r\nHost: x\r\nContent-Length: 99999\r\n\r\n');
  const trickle = setInterval(() => socket.write('\n'), 50);
  const [answer] = await once(socket, 'data').finally(() => clearInterval(trickle));
  expect(`${answer}`).toContain('ERR_HTTP_REQUEST_TIMEOUT');
});
