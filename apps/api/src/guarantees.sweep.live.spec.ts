import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import pg from 'pg';
import { GAMES } from '../test/client.js';
import { folder, serveInChildProcess } from '../test/processes.js';

const postgres = process.env.TEST_DATABASE_URL;
const control = JSON.parse(process.env.TEST_DATABASE_CONTROL ?? 'null');

for (const [name, database] of Object.entries({
  SQLite: join(folder, 'games.sqlite'),
  PostgreSQL: postgres,
})) {
  (database ? describe : describe.skip)(`real servers on ${name}`, () => {
    const start = () => serveInChildProcess(['--database', database]);

    it('start together, and count exactly 12 of 40 racing bets', async () => {
      const servers = await Promise.all([start(), start()]);
      const game = await servers[0].start();
      const answers = await Promise.all(
        Array.from({ length: 40 }, (_, i) => servers[i % 2].bet(game, 'RRRRR')),
      );
      const counted = answers
        .filter(({ status }) => status === 200)
        .map(({ body }) => body.game.bets.length);
      expect(counted.sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
      expect(answers.filter(({ status }) => status === 409)).toHaveLength(28);
      expect((await servers[1].get(game)).body).toMatchObject({ status: 'lost', betsLeft: 0 });
    });

    it('count one bet for an idempotency key that is sent to both at once', async () => {
      const servers = await Promise.all([start(), start()]);
      const game = await servers[0].start();
      const answers = await Promise.all(
        Array.from({ length: 10 }, (_, i) => servers[i % 2].bet(game, 'RRRRR', 'key')),
      );
      for (const { body } of answers)
        expect(body).toMatchObject({ reply: 'OK', game: { betsLeft: 11 } });
      expect((await servers[1].bet(game, 'NNNNN', 'key')).body).toMatchObject({
        status: 422,
        code: 'idempotency-key-reused',
      });
    });

    it('lose no answered bet to kill -9 under load', async () => {
      const server = await start();
      const games = await Promise.all(
        Array.from({ length: 8 }, () => server.start({ mode: 'allenamento', secret: 'RNVG' })),
      );
      let total = 0;
      async function betUntilKilled(game) {
        let answered = 0;
        while ((await server.bet(game, 'RRRR').catch(() => ({}))).status === 200) {
          answered++;
          if (++total === 200) void server.stop('SIGKILL');
        }
        return answered;
      }
      const answered = await Promise.all(games.map(betUntilKilled));
      expect(total).toBeGreaterThanOrEqual(200);

      const next = await start();
      for (const [i, game] of games.entries()) {
        // A bet that was under way may have been stored without being answered.
        expect([answered[i], answered[i] + 1]).toContain((await next.get(game)).body.bets.length);
      }
    });

    it('keep a running secret out of every answer and log line, and the id out of the log', async () => {
      const server = await start();
      const created = await server.post(GAMES, { secret: 'GVNGR' });
      const game = created.headers.location;
      const answers = [
        created,
        await server.bet(game, 'RRNNV', 'key'),
        await server.bet(game, 'RRRRR', 'key'),
        await server.bet(game, 'RX'),
        await server.post(GAMES, '{"secret":"GVNGR"', { 'content-type': 'application/json' }),
        ...(await Promise.all(
          ['', '?secret=GVNGR', '/hint', '/review', '/secret'].map((path) =>
            server.get(game + path),
          ),
        )),
      ];
      const { log } = await server.stop('SIGTERM');
      expect(
        log
          .trim()
          .split('\n')
          .map(JSON.parse)
          .filter(({ msg }) => msg === 'request'),
      ).toHaveLength(answers.length);
      expect(JSON.stringify(answers) + log).not.toMatch(/GVNGR|hunter2/);
      expect(log).not.toContain(created.body.id);
    });
  });
}

(postgres ? it : it.skip)(
  'a locked game does not affect other games, and its refused bets never count',
  async () => {
    const server = await serveInChildProcess(['--database', postgres]);
    const [locked, free] = [
      await server.start(),
      await server.start({ mode: 'allenamento', secret: 'RNVG' }),
    ];
    const admin = new pg.Client(postgres);
    await admin.connect();
    await admin.query('begin');
    await admin.query('select from capoccione_games where id = $1 for update', [
      locked.split('/').at(-1),
    ]);

    let refused;
    void Promise.all(Array.from({ length: 40 }, () => server.bet(locked, 'RRRRR'))).then(
      (all) => (refused = all),
    );
    const others = new Set();
    for (let bets = 0; !refused; bets++) {
      others.add((await server.get('/readyz')).status);
      if (bets < 500) others.add((await server.bet(free, 'RRRR')).status);
    }
    await admin.end();
    expect([others, new Set(refused.map(({ status }) => status))]).toEqual([
      new Set([200]),
      new Set([503]),
    ]);
    expect((await server.bet(locked, 'RRRRR')).body.game.betsLeft).toBe(11);
  },
);

(control ? it : it.skip)(
  'a server answers 503 while PostgreSQL is stopped, and serves when it is back',
  async () => {
    const run = ([program, ...args]) => execFileSync(program, args, { cwd: '/', stdio: 'ignore' });
    const server = await serveInChildProcess(['--database', postgres]);
    const game = await server.start();
    const statuses = async () =>
      (
        await Promise.all([
          server.get('/healthz'),
          server.get('/readyz'),
          server.bet(game, 'RRRRR'),
        ])
      ).map(({ status }) => status);

    run(control.stop);
    try {
      expect(await statuses()).toEqual([200, 503, 503]);
    } finally {
      run(control.start);
    }
    expect(await statuses()).toEqual([200, 200, 200]);
    expect((await server.get(game)).body.betsLeft).toBe(11);
    const { log } = await server.stop('SIGTERM');
    expect(log).toContain('is unavailable');
    expect(log).not.toMatch(/RVGGN|hunter2/);
  },
);
