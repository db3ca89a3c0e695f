import { problem, serve } from '../../test/in-process.js';
import { dealTwo, openTable, seatAt } from '../../test/tables.js';

let api;
beforeAll(async () => {
  api = await serve();
});

it('a latecomer gets a token, waits in the queue, and has a seat in the rematch', async () => {
  const players = await dealTwo(api, { latecomers: true });
  const host = players.find(({ name }) => name === 'Ada');
  const { status, body } = await seatAt(api, host.id).post('queue', { name: 'Dora' });
  expect(status).toBe(201);
  expect(body.table).toMatchObject({
    latecomers: true,
    queue: ['Dora'],
    queued: 'Dora',
    you: null,
  });
  expect(body.table.news.at(-1).event).toEqual({ kind: 'queued', player: 'Dora' });

  const dora = seatAt(api, host.id, body.token);
  expect(await dora.act('draw Dora')).toMatchObject(problem(403, 'not-your-action'));
  await host.post('end');
  expect(await host.post('queue', { name: 'Emil' })).toMatchObject(problem(409, 'game-over'));
  expect((await dora.post('rematch')).body.you.name).toBe('Dora');
});

it('a table takes no queue before the deal, or without the option', async () => {
  const undealt = await openTable(api, { latecomers: true });
  expect(await undealt.post('queue', { name: 'Dora' })).toMatchObject(problem(409, 'not-dealt'));
  const [closed] = await dealTwo(api);
  expect(await closed.post('queue', { name: 'Dora' })).toMatchObject(problem(409, 'already-dealt'));
});
