import { BOARDS } from '@arbitro/domain-capoccione';
import { EventEmitter } from 'node:events';
import { fileURLToPath } from 'node:url';
import 'reflect-metadata/lite';
import { LIMITS } from './limits.js';
import { Workers } from './workers.js';

const folder = fileURLToPath(new URL('../../../../dist/api', import.meta.url));
let workers;
afterEach(() => workers.close());

const hint = (raw = new EventEmitter()) =>
  workers.run({ raw }, 'hint', BOARDS.allenamento, []).then(
    ({ value }) => value.bet,
    ({ code, message }) => `${code}: ${message.split(';')[0]}`,
  );
const distinctResults = async (hints) => [...new Set(await Promise.all(hints))];

it('refuses jobs while its queue is full, and accepts them again afterwards', async () => {
  workers = new Workers({ folder }, LIMITS);
  expect(await distinctResults(Array.from({ length: 100 }, () => hint()))).toEqual([
    'RRNV',
    'busy: too much work is waiting',
  ]);
  expect(await hint()).toBe('RRNV');
});

it('cancels the waiting jobs of clients who have disconnected, which makes room for others', async () => {
  workers = new Workers({ folder }, LIMITS);
  const clients = Array.from({ length: 64 }, () => new EventEmitter());
  const abandoned = clients.map(hint);
  for (const client of clients) client.emit('close');
  const later = Array.from({ length: 64 }, () => hint());
  expect(await distinctResults(abandoned)).toEqual(['RRNV', 'busy: the client has gone']);
  expect(await distinctResults(later)).toEqual(['RRNV']);
});

it('gives up a job at its deadline', async () => {
  workers = new Workers({ folder }, { ...LIMITS, jobTimeoutMs: 1 });
  const slowest = [{ sequence: 'RRRRR', beccati: 1, quasiBeccati: 0 }];
  await expect(
    workers.run({ raw: new EventEmitter() }, 'hint', BOARDS.partita, slowest),
  ).rejects.toThrow('took too long');
});
