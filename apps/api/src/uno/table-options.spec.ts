import { Ports } from '@arbitro/adapters/inversify';
import { MemoryRoomServices, MemoryRoomStore } from '@arbitro/adapters/memory';
import { serve } from '../../test/in-process.js';
import { dealTwo, openTable, seatAt, TABLES } from '../../test/tables.js';

const TOKEN = 'a-secret-of-22-letters';
const problemOf = ({ status, body }) => `${status} ${body.code}: ${body.detail}`;

const [services, store] = [new MemoryRoomServices(), new MemoryRoomStore()];
let api;
beforeAll(async () => {
  api = await serve({}, [Ports.RoomServices, services], [Ports.RoomStore, store]);
});
afterAll(() => api.stop());

it('sends every field of the event in each item of news', async () => {
  const host = await openTable(api, { bots: 3, pace: 0, rounds: 1, rule: ['seven-zero'] });
  await host.post('deal');
  const { news, status } = (await host.post('leave')).body;
  expect([status, news]).toEqual(['over', (await store.load(host.id)).room.news]);
  expect(news.at(-2).event).toEqual({ kind: 'ended', by: null, winner: expect.any(String) });
});

it('seats a bot by name and level, only once for an idempotency key', async () => {
  const host = await openTable(api, { bots: 1, level: 'random' });
  const add = () => host.post('bots', { name: 'Hal', level: 'expert' }, { 'idempotency-key': 'k' });
  await add();
  const { level, players } = (await add()).body;
  expect([level, players.map((player) => [player.name, player.level])]).toEqual([
    'random',
    [
      ['Ada', undefined],
      ['Alice', 'random'],
      ['Hal', 'expert'],
    ],
  ]);
});

it.each([
  ['application/json', 'null'],
  ['application/json', '""'],
  ['text/plain', '{}'],
])('treats a body of %s %s as no body, as release 1.0 did', async (type, body) => {
  const { id, token, post } = await openTable(api);
  const send = (path) =>
    fetch(`${api.url}${TABLES}/${id}/${path}`, {
      method: 'POST',
      headers: { 'seat-token': token, 'content-type': type },
      body,
    }).then((response) => response.json());
  expect((await send('bots')).players).toHaveLength(2);
  await post('deal');
  await post('end');
  expect((await send('rematch')).status).toBe('playing');
});

it('shows the clock, and moves for whoever lets it run out', async () => {
  const [first, second] = await dealTwo(api, { clock: 5 });
  await services.advance(2000);
  expect((await first.view()).clock).toEqual({ seconds: 5, in: 3000 });
  await services.advance(3000);
  expect(await second.view()).toMatchObject({ turn: second.name, clock: { in: 5000 } });
});

it('lets the host end the match, and new players join the rematch', async () => {
  const ada = await openTable(api);
  const ben = await ada.join('Ben');
  expect(problemOf(await ada.post('end'))).toMatch('409 not-dealt');
  await ada.post('deal');
  expect(problemOf(await ben.post('end'))).toBe(
    '403 not-the-host: only the host, Ada, may end the match',
  );
  expect((await ada.post('end')).body).toMatchObject({ status: 'over', winner: null });
  expect(problemOf(await ada.post('end'))).toMatch('409 game-over');
  const { id, status } = (await ben.post('rematch', { deal: false })).body;
  const cleo = await seatAt(api, id).join('Cleo');
  expect([status, (await cleo.view()).players.length]).toEqual(['waiting', 3]);
});

it('gives the same seat to a join that is repeated with the same token', async () => {
  const host = await openTable(api);
  const join = () => api.post(`${TABLES}/${host.id}/seats`, { name: 'Ben', token: TOKEN });
  const first = await join();
  expect([first.status, first.body.token]).toEqual([201, TOKEN]);
  expect((await join()).body).toEqual(first.body);
  expect((await seatAt(api, host.id, TOKEN).view()).you.name).toBe('Ben');
});

it('opens a table with a clock of a week and a pace of a minute', async () => {
  const { body } = await api.post(TABLES, { name: 'Ada', clock: 604_800, pace: 60_000 });
  expect(body.table).toMatchObject({ clock: { seconds: 604_800 }, pace: 60_000 });
});

it.each([
  [{ clock: 4 }, '422 bad-option: clock must be a whole number of seconds from 5 to 604800'],
  [{ pace: 60_001 }, /^400 malformed-request: .*pace/],
  [{ clock: '10' }, /^400 malformed-request: .*clock/],
  [{ rounds: 0 }, '422 bad-option: rounds must be a whole number from 1 to 1000'],
  [{ level: 'genius' }, '422 bad-option: there is no level "genius"; the levels are random,'],
])('opens no table with %j', async (options, problem) => {
  expect(problemOf(await api.post(TABLES, { name: 'Ada', ...options }))).toMatch(problem);
});

it.each([
  ['seats', { name: 'Ben', token: TOKEN.slice(1) }, /^400 malformed-request: .*token.* 22 /],
  ['seats', { name: 'Ben', token: `${TOKEN} ` }, /^400 malformed-request: .*token/],
  ['bots', { level: 'genius' }, '422 bad-option'],
  ['bots', { levle: 'expert' }, /^400 malformed-request: .*levle/],
  ['rematch', { deal: false }, '409 match-not-over'],
])('changes nothing for /%s with %j', async (route, body, problem) => {
  const host = await openTable(api);
  expect(problemOf(await host.post(route, body))).toMatch(problem);
  expect((await host.view()).version).toBe(1);
});
