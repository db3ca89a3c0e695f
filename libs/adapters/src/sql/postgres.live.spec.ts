import { readFileSync } from 'node:fs';
import pg from 'pg';
import { SCHEMA_1_GAMES } from '../../test/fixtures/schema-1.js';
import { describeDatabase } from '../../test/describe-database.js';
import { describeGameStore } from '../testing/index.js';
import { openSqlGameStore } from './index.js';
import { MIGRATIONS } from './migrations.js';

const url = process.env.TEST_DATABASE_URL;

(url ? describe : describe.skip)('on PostgreSQL', () => {
  const admin = new pg.Pool({ connectionString: url });
  const opened = [];
  async function open(parameters = {}) {
    const location = new URL(url);
    for (const [name, value] of Object.entries(parameters)) location.searchParams.set(name, value);
    const store = await openSqlGameStore(location.href);
    opened.push(store);
    return store;
  }
  afterEach(async () => {
    await Promise.all(opened.splice(0).map((store) => store.close()));
    await admin.query(
      'drop table if exists capoccione_games, uno_rooms, uno_room_entries, arbitro_migrations',
    );
  });
  afterAll(() => admin.end());

  describeGameStore('The SQL store', open, { everyWayToPlay: true, everyBoard: true });

  describeDatabase(async (schema) => {
    if (schema)
      await admin.query(
        readFileSync(
          new URL(`../../test/fixtures/schema-${schema}.postgres.sql`, import.meta.url),
          'utf8',
        ),
      );
    return url;
  });

  it('many servers can migrate an empty database at the same moment', async () => {
    await Promise.all(Array.from({ length: 8 }, () => open()));
    expect((await admin.query('select * from arbitro_migrations')).rows).toEqual(
      MIGRATIONS.map((_, i) => ({ version: i + 1 })),
    );
  });

  it.sweep('leaves a stuck connection out of the pool', async () => {
    const store = await open();
    const { game } = SCHEMA_1_GAMES[0];
    await admin.query(`
      create or replace function sleep_a_minute() returns trigger language plpgsql as 'begin perform pg_sleep(60); return new; end';
      create trigger slow before update on capoccione_games for each row execute function sleep_a_minute()`);
    await store.save(game, 0);
    await expect(store.save(game, 1)).rejects.toMatchObject({ code: 'unavailable' });
    expect(await store.load(game.id)).toEqual({ game, version: 1 });
  });

  // Only a throw-away cluster is known to let us make roles.
  (process.env.TEST_DATABASE_CONTROL ? describe : describe.skip)('in a throw-away cluster', () => {
    it('lets in a role that may create nothing, once it is migrated', async () => {
      await admin.query('create role player login; revoke create on schema public from public');
      await expect(open({ user: 'player' })).rejects.toThrow('open it once as its owner');
      await open();
      await admin.query('grant select, insert, update on all tables in schema public to player');
      expect(await (await open({ user: 'player' })).save(SCHEMA_1_GAMES[0].game, 0)).toBe(true);
    });
  });

  it('refuses a database from a newer release, and leaves it unchanged', async () => {
    await admin.query('create table arbitro_migrations as select 999 as version');
    await expect(open()).rejects.toMatchObject({ code: 'newer-schema' });
    await expect(admin.query('select from capoccione_games')).rejects.toThrow('does not exist');
  });
});
