import { GAMES, until } from '../../test/client.js';
import { problem, serve } from '../../test/in-process.js';
import { dealTwo, openTable, seatAt, TABLES } from '../../test/tables.js';
import { Api } from '../identifiers.js';

let api;
beforeAll(async () => (api = await serve()));

it('hosts a match from the first seat to the rematch', async () => {
  const opened = await api.post(TABLES, {
    name: 'Ada',
    bots: 1,
    pace: 0,
    points: 1,
    rule: ['stacking'],
  });
  const { table, token } = opened.body;
  expect([opened.status, opened.headers.location]).toEqual([201, `${TABLES}/${table.id}`]);
  expect(table).toMatchObject({
    status: 'waiting',
    top: null,
    rules: expect.arrayContaining(['play-drawn', 'stacking']),
  });
  const ada = seatAt(api, table.id, token);
  await ada.post('bots');
  await ada.post('remove', { name: 'Alice' });

  let view = (await ada.post('deal')).body;
  while (view.status === 'playing') {
    expect(view.players.map(Object.keys)).toEqual([
      ['name', 'bot', 'cards', 'points', 'called', 'mayHold'],
      ['name', 'bot', 'cards', 'points', 'called', 'level', 'mayHold'],
    ]);
    view = (await ada.act(view.you.actions[0])).body;
    if (view.status === 'round-over') view = (await ada.post('deal')).body;
  }
  expect(view.status).toBe('over');
  const log = await ada.get('/log');
  expect(log.headers['content-type']).toBe('text/plain; charset=utf-8');
  expect((await api.post('/v1/uno/report', log.body)).body).toMatchObject({
    status: 'clean',
    matchWinner: view.winner,
  });
  expect(await ada.post('deal')).toMatchObject(problem(409, 'game-over'));
  expect((await ada.post('rematch')).body).toMatchObject({
    id: (await ada.view()).rematch,
    round: 1,
  });
});

it('refuses bad input with a code, and changes nothing', async () => {
  const [first, second] = await dealTwo(api);
  const [nobody, guesser] = [seatAt(api, first.id), seatAt(api, first.id, 'guess')];
  const full = await openTable(api, { bots: 9 });
  const before = await first.view();
  for (const [answer, ...expected] of [
    [nobody.act('draw Ada'), 401, 'bad-token', 'Authorization: Bearer'],
    [guesser.act('draw Ada'), 401, 'bad-token'],
    ...['', '/events', '/log'].map((route) => [guesser.get(route), 401, 'bad-token']),
    ...['', '/events', '/log'].map((route) => [
      seatAt(api, 'x').get(route),
      404,
      'table-not-found',
    ]),
    [second.act(`draw ${first.name}`), 403, 'not-your-action'],
    [second.act(`draw ${second.name}`), 422, 'not-your-turn', first.name],
    [first.act(`hand ${first.name} joker`), 422, 'not-an-action'],
    [first.post('actions', {}), 400, 'malformed-request'],
    [nobody.post('seats', { name: 'Cleo' }), 409, 'already-dealt'],
    [full.post('seats', { name: 'Cleo' }), 409, 'table-full'],
    [second.post('hand-over', { name: first.name }), 409, 'too-soon'],
    [api.post(TABLES, { name: '#1' }), 422, 'bad-name'],
    [api.post(TABLES, { name: 'Ada', cards: 20, bots: 9 }), 422, 'bad-option'],
    [api.post(TABLES, { name: 'Ada', rule: ['stackin'] }), 400, 'malformed-request', 'stacking'],
  ])
    expect(await answer).toMatchObject(problem(...expected));
  expect((await nobody.act('')).headers['www-authenticate']).toBe('Bearer realm="arbitro"');
  expect(await first.view()).toEqual({ ...before, handOver: expect.anything() });
});

it("takes a token in Seat-Token, beside a proxy's own password or token", async () => {
  const { id, token } = await openTable(api, { bots: 1 });
  for (const authorization of ['Basic YTpi', 'Bearer of-the-proxy']) {
    const { body } = await api.get(`${TABLES}/${id}`, { authorization, 'seat-token': token });
    expect(body.you.name).toBe('Ada');
  }
  expect((await api.post(`${TABLES}/${id}/deal`, {}, { 'seat-token': token })).status).toBe(200);
});

it.each([
  ['/games', '/games/v1/'],
  ['/my/games/', '/my/games/v1/'],
  ['//elsewhere.example', '/v1/'],
  ['https://elsewhere.example', '/v1/'],
])('under the prefix %s, a Location begins with %s', async (prefix, start) => {
  for (const [path, body] of [
    [TABLES, { name: 'Ada' }],
    [GAMES, {}],
  ]) {
    const { headers } = await api.post(path, body, { 'x-forwarded-prefix': prefix });
    expect(headers.location.slice(0, start.length)).toBe(start);
  }
});

it('hands an idle seat to a bot, and back', async () => {
  let now = 0;
  const [idle, other] = await dealTwo(await serve({}, [Api.Now, () => now]));
  now = 60_000;
  const botsIn = ({ body }) => body.players.filter(({ bot }) => bot).map(({ name }) => name);
  expect(botsIn(await other.post('hand-over', { name: idle.name }))).toEqual([idle.name]);
  expect(botsIn(await idle.post('take-back'))).toEqual([]);
  expect(botsIn(await other.post('leave'))).toEqual([other.name]);
});

describe('a stream', () => {
  it.sweep(
    "gives each viewer's own table, with heartbeats, for longer than any other answer may take",
    async () => {
      const server = await serve({
        limits: { clientTimeoutMs: 1500, heartbeatMs: 50 },
        corsOrigin: ['*'],
      });
      const [player] = await dealTwo(server);
      const streams = [await player.watch(), await seatAt(server, player.id).watch()];
      await until(() => streams[0].text.endsWith(':\n\n'.repeat(70)));
      const { body } = await player.act(`draw ${player.name}`);
      await Promise.all(streams.map((stream) => stream.waitForVersion(body.version)));
      expect(streams.map((stream) => stream.tables().map(({ you }) => you?.hand.length))).toEqual([
        [7, 8],
        [undefined, undefined],
      ]);
      expect(streams[0].tables()[1]).toEqual({ ...body, handOver: expect.anything() });
      expect(streams[0].response.headers.get('access-control-allow-origin')).toBe('*');
      await server.stop();
      expect(await streams[0].ended).toBe('ended');
    },
  );

  it('is refused to an address that has reached its limit, but not to another address', async () => {
    const server = await serve({ streamsPerClient: 2, trustProxy: true });
    const seats = [await openTable(server), await openTable(server)];
    const from = (address, { id }) =>
      fetch(`${server.url}${TABLES}/${id}/events`, { headers: { 'x-forwarded-for': address } });
    const answers = [];
    for (const address of ['2001:db8::1', '2001:db8::2', '2001:db8::3', '2001:db8:1::1'])
      answers.push(await from(address, seats[answers.length % 2]));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 429, 200]);
  });

  it('is refused beyond its limits, which spectators cannot use up for a seat', async () => {
    const server = await serve({ limits: { streams: 3, streamsPerViewer: 2 } });
    const ada = await openTable(server);
    const spectator = seatAt(server, ada.id);
    const [first] = [await spectator.watch(), await spectator.watch()];
    expect(await spectator.get('/events')).toMatchObject(problem(429, 'too-many-streams'));
    expect((await ada.watch()).response.status).toBe(200);
    expect(await ada.get('/events')).toMatchObject(problem(503, 'too-many-streams'));
    first.close();
    await until(async () => (await spectator.watch()).response.ok);
  });
});
