import { jest } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { SCHEMA_1_GAMES } from '../../test/fixtures/schema-1.js';
import {
  describeIfInstalled,
  startPooler,
  useDatabase,
  withParameters,
} from '../../test/postgres-setup.js';
import { until } from '../../test/until.js';
import { aRoom } from '../testing/a-room.js';
import { openPostgres } from './postgres.js';
import { QueryRunner } from './query-runner.js';

const [{ game }] = SCHEMA_1_GAMES;

/** Pauses one server between an UPDATE and its COMMIT, and checks that another can still save. */
async function expectPausedServerToLoseItsLock(database, url) {
  const [{ rooms }, room] = [await database.open(url), await aRoom()];
  await rooms.save(room, 0, { lines: [] });
  const runner = new QueryRunner(await openPostgres(url));
  const [updated, resumed] = [new AbortController(), new AbortController()];
  const whenSignalled = ({ signal }) => new Promise((resolve) => (signal.onabort = resolve));
  const paused = runner.run((db) =>
    db.transaction().execute(async (transaction) => {
      await transaction.updateTable('uno_rooms').set({ version: 99 }).execute();
      updated.abort();
      await whenSignalled(resumed);
    }),
  );
  database.afterTest(() => runner.close());
  await whenSignalled(updated);

  const save = () => rooms.save(room, 1, { lines: ['on'] });
  const saved = await save().catch(save).catch(String);
  resumed.abort();
  await expect(paused).rejects.toMatchObject({ code: 'unavailable' });
  expect([saved, (await rooms.load(room.id)).version]).toEqual([true, 2]);
}

describeIfInstalled()('beside other servers and roles', () => {
  const database = useDatabase();

  it('saves a room that a paused server had locked', () =>
    expectPausedServerToLoseItsLock(database, database.url));

  it('leaves no query waiting on a locked table', async () => {
    const { games } = await database.open();
    await database.admin.query('begin; lock capoccione_games');
    await expect(games.load('id')).rejects.toThrow('lock timeout');
    expect((await database.admin.query('select from pg_locks where not granted')).rows).toEqual([]);
  });

  it("keeps a room's id out of its notifications", async () => {
    const [{ roomNotifier }, { id }, payloads] = [await database.open(), await aRoom(), []];
    database.admin.on('notification', ({ payload }) => payloads.push(payload));
    await database.admin.query('listen arbitro_rooms');
    roomNotifier.publish(id, 7);
    await until(() => payloads.length > 0);
    expect(payloads).toEqual([expect.stringMatching(/^7 /)]);
    expect(payloads[0]).not.toContain(id);
  });
});

describeIfInstalled('pgbouncer')('behind PgBouncer in transaction mode', () => {
  const database = useDatabase();

  it('delivers notifications, and leaves no setting or LISTEN on the server connection', async () => {
    const url = await startPooler(database);
    const neighbour = await database.connect(url);
    const backend = async () =>
      (
        await neighbour.query(`select pg_backend_pid(),
          array(select pg_listening_channels()) as channels,
          array(select name from pg_settings where source = 'session') as settings`)
      ).rows;
    const before = await backend();

    const [one, other, room] = [await database.open(url), await database.open(url), await aRoom()];
    const heard = [];
    other.roomNotifier.subscribe(room.id, (version) => heard.push(version));
    for (const version of [1, 2]) {
      await one.rooms.save(room, version - 1, { lines: ['line'] });
      one.roomNotifier.publish(room.id, version);
      await until(() => heard.includes(version));
    }
    await one.games.save(game, 0);
    await one.check();
    expect(await backend()).toEqual(before);
  });

  it('saves a room that a paused server had locked', async () =>
    expectPausedServerToLoseItsLock(database, await startPooler(database)));
});

describeIfInstalled()('with tables in a later schema of the search path', () => {
  const database = useDatabase();
  const withSearchPath = (schemas) =>
    withParameters(database.url, { options: `-csearch_path=${schemas}` });
  const installRelease = (schema, into) =>
    database.admin.query(
      `set search_path = ${into};` +
        readFileSync(new URL(`../../test/fixtures/schema-${schema}.postgres.sql`, import.meta.url)),
    );
  const hasGame = async (url) =>
    (await (await database.open(url)).games.load(game.id)) !== undefined;
  let warn;
  beforeEach(async () => {
    warn = jest.spyOn(process, 'emitWarning').mockImplementation(() => {});
    await database.admin.query('create schema staging');
  });
  afterEach(() => warn.mockRestore());

  it.each([
    ['this release', async () => (await database.open()).games.save(game, 0)],
    ['release 1.0.0', () => installRelease(1, 'public')],
  ])('a second install beside one of %s gets its own tables, and warns', async (_, install) => {
    await install();
    const second = await database.open(withSearchPath('staging,public'));
    expect(await second.deleteBefore(new Date(Date.now() + 1000))).toBe(0);
    expect([await hasGame(withSearchPath('staging,public')), await hasGame()]).toEqual([
      false,
      true,
    ]);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/"staging".*"public"/)]]);
  });

  it('a role with a schema of its own gets its own tables', async () => {
    await installRelease(3, 'public');
    await database.admin.query('create role tenant login; create schema authorization tenant');
    expect(await hasGame(withParameters(database.url, { user: 'tenant' }))).toBe(false);
  });

  it('an install of release 1.0.0 keeps its own tables', async () => {
    await installRelease(3, 'public');
    await database.admin.query('delete from capoccione_games');
    await installRelease(1, 'staging');
    expect([await hasGame(withSearchPath('staging,public')), await hasGame()]).toEqual([
      true,
      false,
    ]);
  });

  it('an install that may have been sharing tables is asked to choose', async () => {
    await installRelease(3, 'public');
    await expect(database.open(withSearchPath('staging,public'))).rejects.toMatchObject({
      code: 'bad-location',
      message: expect.stringMatching(/search_path to "public".*"staging" alone/),
    });
    const found = [];
    for (const schemas of ['public', 'staging', 'staging,public'])
      found.push(await hasGame(withSearchPath(schemas)));
    expect(found).toEqual([true, false, false]);
  });
});
