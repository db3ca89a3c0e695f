import { fileURLToPath } from 'node:url';
import 'reflect-metadata/lite';
import { Workers } from './workers.js';

it('turns work away when its queue is full, and takes it again afterwards', async () => {
  const workers = new Workers({
    folder: fileURLToPath(new URL('../../../../dist/api', import.meta.url)),
  });
  const hint = () =>
    workers.run('hint', 'allenamento', []).then(
      ({ value }) => value.bet,
      ({ code }) => code,
    );
  expect(new Set(await Promise.all(Array.from({ length: 100 }, hint)))).toEqual(
    new Set(['RRNV', 'busy']),
  );
  expect(await hint()).toBe('RRNV');
  await workers.close();
});
