import { Ports } from '@arbitro/adapters/inversify';
import { DatabaseError } from '@arbitro/adapters/sql';
import { MemoryGameStore } from '@arbitro/adapters/memory';
import { GAMES } from '../test/client.js';
import { problem, serve } from '../test/in-process.js';
import { Api } from './identifiers.js';

let api;
beforeAll(async () => (api = await serve()));

describe('Capoccione', () => {
  it('is played from start to review', async () => {
    const { status, headers, body } = await api.post(GAMES, {
      secret: 'rosso rosso nero nero verde',
    });
    const game = headers.location;
    expect([status, game]).toEqual([201, `${GAMES}/${body.id}`]);
    expect(body).toEqual({
      id: body.id,
      mode: 'partita',
      length: 5,
      status: 'playing',
      hints: true,
      betsLeft: 12,
      bets: [],
    });

    const bets = [{ sequence: 'NGGGG', beccati: 0, quasiBeccati: 1, reply: ' QUASI' }];
    expect((await api.bet(game, 'ngggg')).body).toEqual({
      reply: ' QUASI',
      game: { ...body, betsLeft: 11, bets },
    });
    expect((await api.get(`${game}/hint`)).body).toEqual({
      bet: expect.any(String),
      possible: 146,
      expectedBets: expect.any(Number),
    });
    expect(await api.get(`${game}/review`)).toMatchObject(problem(409, 'game-not-over'));

    expect((await api.bet(game, 'RRNNV')).body).toMatchObject({
      reply: 'Bravone!',
      game: { status: 'won', secret: 'RRNNV' },
    });
    expect((await api.get(`${game}/review`)).body.bets).toMatchObject([
      { possibleAfter: 146, ruledOutBy: null },
      { couldWin: true },
    ]);
    for (const late of [
      api.bet(game, 'RRRRR'),
      api.post(`${game}/surrender`),
      api.get(`${game}/hint`),
    ]) {
      expect(await late).toMatchObject(problem(409, 'game-over'));
    }
  });

  it('offers the daily puzzle, a dodging Mastro, and a retry of a game', async () => {
    const daily = await api.start({ daily: '2026-12-25' });
    await api.bet(daily, 'RRRRR');
    expect(await api.post(`${daily}/retry`, { bet: 1 })).toMatchObject(
      problem(409, 'game-not-over'),
    );
    expect((await api.bet(daily, 'VNVRN')).body.game).toMatchObject({
      status: 'won',
      daily: '2026-12-25',
      hints: false,
    });
    expect(await api.post(`${daily}/retry`, { bet: 3 })).toMatchObject(problem(422, 'no-such-bet'));
    const { status, headers, body } = await api.post(`${daily}/retry`, { bet: 2 });
    expect([status, (await api.get(headers.location)).body]).toEqual([201, body]);
    expect([body.retriedFrom, body.betsLeft, body.daily]).toEqual([2, 11, undefined]);
    expect((await api.bet(await api.start({ dodging: true }), 'RRRRR')).body).toMatchObject({
      reply: 'OK',
      game: { dodging: true },
    });
  });

  it.each([
    ['bad-date', { daily: 'today' }],
    ['conflicting-options', { daily: '2026-12-25', hints: true }],
    ['conflicting-options', { daily: '2026-12-25', secret: 'RVGGN' }],
    ['conflicting-options', { dodging: true, secret: 'RVGGN' }],
  ])('refuses %s in %j', async (code, options) => {
    expect(await api.post(GAMES, options)).toMatchObject(problem(400, code));
  });

  it.each([undefined, 'application/json', 'application/x-www-form-urlencoded'])(
    'treats a missing body as no options, with the content type %s',
    async (type) => {
      const headers = type && { 'content-type': type };
      const game = (await api.post(GAMES, undefined, headers)).headers.location;
      expect((await api.post(`${game}/surrender`, undefined, headers)).body.reply).toMatch(
        /era: [RNVG]{5}$/,
      );
      expect((await api.get(`${game}/review`)).body).toEqual({ bets: [] });
    },
  );

  it('takes its ids from the container', async () => {
    const swapped = await serve({}, [Api.NewId, () => 'first']);
    expect(await swapped.start({})).toBe(`${GAMES}/first`);
  });

  it('treats a quoted idempotency key like the unquoted one', async () => {
    const game = await api.start();
    for (const key of ['a"b', '"a\\"b"'])
      expect((await api.bet(game, 'RRRRR', key)).body.game.betsLeft).toBe(11);
  });

  it.each([1000, 1500])(
    'opens an allenamento of %i bets, which can only be given up',
    async (length) => {
      const store = new MemoryGameStore();
      const bets = Array(length).fill({ sequence: 'RRRR' });
      await store.save({ id: 'long', mode: 'allenamento', secret: 'RNVG', hints: true, bets }, 0);
      const [server, game] = [await serve({}, [Ports.GameStore, store]), `${GAMES}/long`];
      expect(await server.bet(game, 'RNVG')).toMatchObject(problem(409, 'too-many-bets', '1000'));
      expect((await server.post(`${game}/surrender`)).body.game.bets).toHaveLength(length);
      expect((await server.get(`${game}/review`)).body.bets).toHaveLength(length);
    },
  );

  it("keeps Mastro's options", async () => {
    const game = await api.start({ mode: 'allenamento', hints: false });
    expect((await api.get(game)).body).toMatchObject({ length: 4, betsLeft: null, hints: false });
    expect(await api.get(`${game}/hint`)).toMatchObject(problem(403, 'hints-off'));
    expect(await api.bet(game, 'RRRRR')).toMatchObject(problem(422, 'wrong-length'));
  });

  it.each([
    [{ secret: 'RGBYY' }, problem(422, 'unknown-colour', 'Italian')],
    [{ secert: 'RVGGN' }, problem(400, 'malformed-request', '"secert"')],
    [{ mode: 'easy' }, problem(400, 'malformed-request', 'partita, allenamento')],
    [{ hints: 'false' }, problem(400, 'malformed-request', 'body/hints must be boolean')],
    [{ secret: 'R'.repeat(20_000) }, problem(413, 'body-too-large')],
  ])('refuses bad options (case %#)', async (options, expected) => {
    expect(await api.post(GAMES, options)).toMatchObject(expected);
  });

  it.each(['application/json', 'application/xml'])(
    'refuses a broken body of type %s',
    async (type) => {
      expect(await api.post(GAMES, '{"secret"', { 'content-type': type })).toMatchObject(
        problem(400, 'malformed-request'),
      );
    },
  );

  it.each([
    [`${GAMES}/nobody`, problem(404, 'game-not-found')],
    [`${GAMES}/${'x'.repeat(500)}`, problem(404, 'not-found')],
    [`${GAMES}/%zz`, problem(400, 'malformed-request')],
    [GAMES, problem(404, 'not-found')],
  ])('refuses a bad address (case %#)', async (path, expected) =>
    expect(await api.get(path)).toMatchObject(expected),
  );

  it.each([
    [new DatabaseError('unavailable', 'RVGGN'), problem(503, 'database-unavailable')],
    [new DatabaseError('damaged', 'RVGGN'), problem(500, 'database-damaged')],
    [new Error('RVGGN'), problem(500, 'internal-error')],
  ])('does not show the client the message of a failing store', async (error, expected) => {
    const answer = await (
      await serve({}, [Ports.GameStore, { save: () => Promise.reject(error) }])
    ).post(GAMES, {});
    expect(answer).toMatchObject(expected);
    expect(answer.body.detail).not.toContain('RVGGN');
  });
});

describe('Uno', () => {
  const LOG = '2 players\nZoë\nBob\n7 red\ndraw Zoë\n5 red Zoë\n';

  it.each([
    'application/x-www-form-urlencoded',
    'application/json',
    'text/plain; charset=utf-8',
    'nonsense',
  ])('reads bytes sent as %s', async (type) => {
    expect(
      await api.post('/v1/uno/transcript?preset=&rule=&without=', Buffer.from(LOG, 'latin1'), {
        'content-type': type,
      }),
    ).toMatchObject({
      status: 200,
      headers: { 'content-type': 'text/plain; charset=utf-8' },
      body: expect.stringMatching(/5 red Zoë\n# wrong player\n# Bob to play\n$/),
    });
  });

  it('reports as `uno check` does', async () => {
    expect((await api.post('/v1/uno/report', LOG)).body).toEqual({
      status: 'faults',
      moves: 2,
      rounds: 1,
      scores: [
        { player: 'Zoë', points: 0 },
        { player: 'Bob', points: 0 },
      ],
      matchWinner: null,
      winner: null,
      next: 'Bob',
      hands: [
        { player: 'Zoë', cards: 8 },
        { player: 'Bob', cards: 7 },
      ],
      faults: [
        { line: 6, verdict: 'wrong player', code: 'not-your-turn', message: expect.any(String) },
      ],
      faultCount: 1,
    });
  });

  it.each([
    ['rule=play-drawn', 'clean'],
    ['rule=doubles&rule=stacking,play-drawn', 'clean'],
    ['preset=official&without=play-drawn', 'faults'],
    ['rule=nope', 400],
    ['rules=doubles', 400],
  ])('takes ?%s', async (query, status) =>
    expect((await api.post(`/v1/uno/report?${query}`, LOG)).body.status).toBe(status),
  );

  it.each(['report', 'transcript'])('/%s points at an unreadable line', async (route) => {
    expect((await api.post(`/v1/uno/${route}`, `${LOG}5 pink Bob`)).body).toMatchObject({
      status: 422,
      code: 'unknown-colour',
      line: 7,
    });
    expect(await api.post(`/v1/uno/${route}`)).toMatchObject(problem(422, 'empty-log'));
  });
});

describe('the server', () => {
  it('publishes the OpenAPI document that was released', async () => {
    expect(JSON.stringify((await api.get('/openapi.json')).body, null, 2)).toMatchSnapshot();
  });

  it('names the schema of every JSON body and answer', async () => {
    const { paths, components } = (await api.get('/openapi.json')).body;
    const schemas = Object.entries(paths)
      .filter(([path]) => path.startsWith('/v1/'))
      .flatMap(([, methods]) => Object.values(methods))
      .flatMap(({ requestBody, responses }) => [requestBody, ...Object.values(responses)])
      .flatMap((body) => Object.entries(body?.content ?? {}))
      .filter(([type]) => type.endsWith('json'))
      .map(([, { schema }]) => schema);
    const references = Object.keys(components.schemas).map((name) => ({
      $ref: `#/components/schemas/${name}`,
    }));
    expect(schemas.length).toBeGreaterThan(100);
    expect(references).toEqual(expect.arrayContaining(schemas));
  });

  it('documents an optional body and a Location', async () => {
    const { paths } = (await api.get('/openapi.json')).body;
    expect(paths[GAMES].post.requestBody.required).toBe(false);
    expect(paths[GAMES].post.responses[201].headers).toHaveProperty('Location');
    expect(paths[`${GAMES}/{id}/bets`].post.requestBody.required).toBe(true);
  });

  it('serves its documentation from its own files, with security headers', async () => {
    const { body, headers } = await api.get('/docs');
    expect(headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringContaining("default-src 'self'"),
    });
    expect(headers).not.toHaveProperty('strict-transport-security');
    expect(body).toContain('name="viewport"');
    expect(body).not.toMatch(/(src|href)="\//);
    expect((await api.get('/docs/json')).body.servers).toEqual([{ url: '..' }]);
    const files = [...body.matchAll(/(?:src|href)="(.*?)"/g)].map(
      ([, path]) => new URL(path, `${api.url}/docs`),
    );
    expect(files.length).toBeGreaterThan(2);
    for (const file of files)
      expect([file.origin, (await api.get(file.pathname)).status]).toEqual([api.url, 200]);
  });

  it.each([
    [undefined, 429],
    [true, 404],
  ])('limits each client, with trustProxy %s', async (trustProxy, another) => {
    const limited = await serve({ rateLimit: 2, trustProxy });
    const ask = (client) => limited.get(`${GAMES}/x`, { 'x-forwarded-for': client });
    await ask('192.0.2.1:5001');
    await ask('192.0.2.1:5002, [::1]:80');
    const refused = await ask('192.0.2.1');
    expect(refused).toMatchObject(problem(429, 'rate-limited'));
    expect(refused.headers).toHaveProperty('retry-after');
    expect([(await ask('192.0.2.2')).status, (await limited.get('/healthz')).status]).toEqual([
      another,
      200,
    ]);
  });

  it('lets in only the origins that it was given', async () => {
    const open = await serve({ corsOrigin: ['https://a.example'] });
    const allowed = async (server, origin) =>
      (await server.get('/healthz', { origin })).headers['access-control-allow-origin'];
    expect(await allowed(open, 'https://a.example')).toBe('https://a.example');
    expect([
      await allowed(open, 'https://b.example'),
      await allowed(api, 'https://a.example'),
    ]).toEqual([undefined, undefined]);
  });
});
