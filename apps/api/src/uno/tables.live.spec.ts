import Sqlite from 'better-sqlite3';
import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { GAMES, until } from '../../test/client.js';
import { folder, serveInChildProcess } from '../../test/processes.js';
import { dealTwo, openTable, seatAt } from '../../test/tables.js';

const postgres = process.env.TEST_DATABASE_URL;
const control = JSON.parse(process.env.TEST_DATABASE_CONTROL ?? 'null');

const movesIn = (log) => log.split('\n').slice(7, -1);

for (const [name, database] of Object.entries({
  SQLite: join(folder, 'tables.sqlite'),
  PostgreSQL: postgres,
})) {
  (database ? describe : describe.skip)(`tables on two real servers that share ${name}`, () => {
    const start = () => serveInChildProcess(['--database', database]);
    async function query(sql) {
      if (database === postgres) {
        const admin = new pg.Pool({ connectionString: postgres });
        return (await admin.query(sql).finally(() => admin.end())).rows;
      }
      const file = new Sqlite(database);
      const statement = file.prepare(sql);
      const rows = statement.reader ? statement.all() : statement.run();
      file.close();
      return rows;
    }
    const startTwo = () => Promise.all([start(), start()]);

    it('accept one of many racing actions, act once for an idempotency key, and notify the streams on both', async () => {
      const servers = await startTwo();
      const players = await dealTwo(servers[0], { preset: 'kata' });
      const streams = await Promise.all(
        players.map((player, i) => player.viaServer(servers[i]).watch()),
      );
      const race = async (player, key) => {
        const all = Array.from({ length: 12 }, (_, i) =>
          player.viaServer(servers[i % 2]).act(`draw ${player.name}`, key),
        );
        return (await Promise.all(all)).filter(({ status }) => status === 200).length;
      };
      expect([await race(players[0]), await race(players[1], 'key')]).toEqual([1, 12]);
      for (const stream of streams) {
        await stream.waitForVersion(5);
        expect(stream.tables().at(-1)).toMatchObject({
          version: 5,
          players: [{ cards: 8 }, { cards: 8 }],
        });
      }
    });

    it('seat a latecomer exactly once, when the request races the deal', async () => {
      const servers = await startTwo();
      const host = await openTable(servers[0], {
        latecomers: true,
        bots: 1,
        pace: 0,
        cards: 2,
        points: 100_000,
      });
      const seats = { Ada: host };
      async function playRound() {
        for (let { turn } = await host.view(); turn !== null;) {
          const { you } = await seats[turn].view();
          ({ turn } = (await seats[turn].act(you.actions[0])).body);
        }
      }
      await host.post('deal');
      for (const name of ['Dora', 'Emil', 'Flo']) {
        await playRound();
        const request = seatAt(servers[1], host.id).post('queue', { name });
        const [queued, dealt] = await Promise.all([request, host.post('deal')]);
        expect([queued.status, dealt.status]).toEqual([201, 200]);
        seats[name] = seatAt(servers[1], host.id, queued.body.token);
      }
      await playRound();
      await host.post('deal');
      const { body: log } = await host.get('/log');
      expect(log.match(/^join .*/gm)).toEqual(['join Dora', 'join Emil', 'join Flo']);
    });

    it.sweep('answer each of 80 changes that race on one table, or on one game', async () => {
      const server = await start();
      const [, other] = await dealTwo(server);
      const game = await server.start({ mode: 'allenamento', secret: 'RVGG' });
      const race = (ask) => Promise.all(Array.from({ length: 80 }, (_, i) => ask(i)));
      const answers = [
        ...(await race((i) => other.post(i % 2 ? 'take-back' : 'leave'))),
        ...(await race(() => server.bet(game, 'NNNN'))),
      ];
      expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
    });

    it.sweep('end the stream of a damaged row, and serve the other tables', async () => {
      const server = await start();
      const [[damaged], [sound]] = [await dealTwo(server), await dealTwo(server)];
      const stream = await damaged.watch();
      const [{ room }] = await query(`select room from uno_rooms where id = '${damaged.id}'`);
      const { match, ...rest } = JSON.parse(room);
      const json = JSON.stringify({ ...rest, match: { ...match, table: null } });
      await query(`update uno_rooms set room = '${json}', version = 9 where id = '${damaged.id}'`);
      expect(await stream.ended).toBe('ended');
      for (const route of ['', '/events'])
        expect((await damaged.get(route)).body.code).toBe('database-damaged');
      expect((await sound.act(`draw ${sound.name}`)).status).toBe(200);
    });

    it.sweep(
      'show a row that is restored to an older version, on old streams and new',
      async () => {
        const server = await start();
        const [player] = await dealTwo(server, { preset: 'kata' });
        const [{ room }] = await query(`select room from uno_rooms where id = '${player.id}'`);
        const old = await player.watch();
        await player.act(`draw ${player.name}`);
        await old.waitForVersion(4);
        await query(`update uno_rooms set room = '${room}', version = 3 where id = '${player.id}'`);
        for (const stream of [await player.watch(), old])
          await until(() => stream.tables().at(-1)?.version === 3);
        expect((await player.act(`draw ${player.name}`)).body.version).toBe(4);
        await old.waitForVersion(4);
      },
    );

    it.sweep('move a bot only once, although both watch the table', async () => {
      const servers = await startTwo();
      const ada = await openTable(servers[0], { bots: 1, pace: 10, cards: 3, challenges: false });
      const streams = await Promise.all(servers.map((server) => ada.viaServer(server).watch()));
      await ada.post('deal');
      await ada.post('leave');
      await until(() => streams.every((stream) => stream.tables().at(-1)?.winner));
      const log = (await ada.get('/log')).body;
      expect((await servers[1].post('/v1/uno/report', log)).body.status).toBe('clean');
      // Opening, dealing and leaving are the other three versions.
      expect(movesIn(log).filter((line) => !line.startsWith('hand '))).toHaveLength(
        (await ada.view()).version - 3,
      );
    });

    it.sweep(
      'let a clock that runs out act once, and count a racing action once or not at all',
      async () => {
        const servers = await startTwo();
        const tables = await Promise.all(
          Array.from({ length: 12 }, async (_, i) => {
            const [player] = await dealTwo(servers[0], { preset: 'kata', clock: 5 });
            const streams = await Promise.all(
              servers.map((server) => player.viaServer(server).watch()),
            );
            await sleep((await player.view()).clock.in + 6 * (i - 6));
            const { status } = await player.viaServer(servers[i % 2]).act(`draw ${player.name}`);
            await Promise.all(streams.map((stream) => stream.waitForVersion(4)));
            const { news, version } = await player.view();
            const kinds = news.slice(3).map(({ event }) => event.kind);
            return [status, version, ...kinds, movesIn((await player.get('/log')).body).length];
          }),
        );
        for (const outcome of tables)
          expect(['200 4 drew 1', '422 4 clock-ran-out drew 1']).toContain(outcome.join(' '));
      },
      30_000,
    );

    it.sweep('make one move for a table that nobody has watched for a day', async () => {
      const servers = await startTwo();
      const [player, other] = await dealTwo(servers[0], { preset: 'kata', clock: 60 });
      const [{ room }] = await query(`select room from uno_rooms where id = '${player.id}'`);
      const json = JSON.stringify({ ...JSON.parse(room), waitingSince: Date.now() - 86_400_000 });
      await query(`update uno_rooms set room = '${json}' where id = '${player.id}'`);
      const views = await Promise.all(
        Array.from({ length: 12 }, (_, i) => other.viaServer(servers[i % 2]).view()),
      );
      for (const view of views) expect(view).toMatchObject({ version: 4, turn: other.name });
    });

    it.sweep(
      'lose no answered action to kill -9, and continue the match on the other server',
      async () => {
        const servers = await startTwo();
        const players = await dealTwo(servers[0], { preset: 'kata' });
        const survivor = await players[0].viaServer(servers[1]).watch();
        const draw = (turn, server) =>
          players[turn % 2].viaServer(server).act(`draw ${players[turn % 2].name}`, `${turn}`);
        let turn = 0;
        while ((await draw(turn, servers[0]).catch(() => ({}))).status === 200)
          if (++turn === 20) void servers[0].stop('SIGKILL');
        expect(turn).toBeGreaterThanOrEqual(20);
        const { body } = await draw(turn, servers[1]);
        expect(body.players[0].cards + body.players[1].cards).toBe(14 + turn + 1);
        await survivor.waitForVersion(body.version);
      },
    );

    it.sweep('end their streams on SIGTERM, and log no card, token or id', async () => {
      const server = await start();
      const [player] = await dealTwo(server);
      const stream = await player.watch();
      await player.act(`5 red ${player.name}`);
      const { status, log } = await server.stop('SIGTERM');
      expect([status, await stream.ended]).toEqual([0, 'ended']);
      expect(log).not.toMatch(new RegExp(`${player.id}|${player.token}| red`));
    });
  });
}

(control ? it.sweep : it.skip)(
  'streams outlive a restart of PostgreSQL, and its listeners come back',
  async () => {
    const run = ([program, ...args]) => execFileSync(program, args, { cwd: '/', stdio: 'ignore' });
    const servers = await Promise.all(
      [1, 2].map(() => serveInChildProcess(['--database', postgres])),
    );
    const [first, second] = await dealTwo(servers[0], { preset: 'kata' });
    const stream = await second.viaServer(servers[1]).watch();
    run(control.stop);
    try {
      expect((await first.act(`draw ${first.name}`)).status).toBe(503);
    } finally {
      run(control.start);
    }
    await stream.waitForVersion((await first.act(`draw ${first.name}`)).body.version);

    const admin = new pg.Pool({ connectionString: postgres });
    await until(
      async () =>
        (await admin.query("select from pg_stat_activity where query like 'listen %'")).rowCount ===
        1,
    );
    await admin.end();
  },
);

it('a database of schema version 1 keeps its games, and gains tables', async () => {
  const path = join(folder, 'released.sqlite');
  copyFileSync(
    new URL('../../../../libs/adapters/test/fixtures/schema-1.sqlite', import.meta.url),
    path,
  );
  const server = await serveInChildProcess(['--database', path]);
  expect((await server.get(`${GAMES}/won`)).body).toMatchObject({ status: 'won', secret: 'RNVG' });
  const [player] = await dealTwo(server);
  expect((await player.view()).you.hand).toHaveLength(7);
});
