import { EventEmitter } from 'node:events';
import { fileURLToPath } from 'node:url';
import 'reflect-metadata/lite';
import { LIMITS } from './limits.js';
import { Workers } from './workers.js';

const folder = fileURLToPath(new URL('../../../../dist/api', import.meta.url));
let workers;
afterEach(() => workers.close());

const hint = (raw = new EventEmitter()) =>
  workers.run({ raw }, 'hint', 'allenamento', []).then(
    ({ value }) => value.bet,
    ({ code, message }) => `${code}: ${message.split(';')[0]}`,
  );
const answersTo = async (hints) => [...new Set(await Promise.all(hints))];

it('turns work away when its queue is full, and takes it again afterwards', async () => {
  workers = new Workers({ folder }, LIMITS);
  expect(await answersTo(Array.from({ length: 100 }, () => hint()))).toEqual([
    'RRNV',
    'busy: too much work is waiting',
  ]);
  expect(await hint()).toBe('RRNV');
});

it('drops the waiting jobs of clients who have gone, which makes room', async () => {
  workers = new Workers({ folder }, LIMITS);
  const clients = Array.from({ length: 64 }, () => new EventEmitter());
  const abandoned = clients.map(hint);
  for (const client of clients) client.emit('close');
  const later = Array.from({ length: 64 }, () => hint());
  expect(await answersTo(abandoned)).toEqual(['RRNV', 'busy: the client has gone']);
  expect(await answersTo(later)).toEqual(['RRNV']);
});

it('gives up a job at its deadline', async () => {
  workers = new Workers({ folder }, { ...LIMITS, jobMs: 1 });
  const slowest = [{ sequence: 'RRRRR', beccati: 1, quasiBeccati: 0 }];
  await expect(
    workers.run({ raw: new EventEmitter() }, 'hint', 'partita', slowest),
  ).rejects.toThrow('took too long');
});
