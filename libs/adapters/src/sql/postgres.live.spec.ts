import { readFileSync } from 'node:fs';
import pg from 'pg';
import { SCHEMA_1_GAMES } from '../../test/fixtures/schema-1.js';
import { describeGameStore } from '../testing/index.js';
import { openSqlGameStore } from './index.js';

const url = process.env.TEST_DATABASE_URL;

(url ? describe : describe.skip)('on PostgreSQL', () => {
  const admin = new pg.Pool({ connectionString: url });
  const opened = [];
  async function open() {
    const store = await openSqlGameStore(url);
    opened.push(store);
    return store;
  }
  afterEach(async () => {
    await Promise.all(opened.splice(0).map((store) => store.close()));
    await admin.query('drop table if exists capoccione_games, arbitro_migrations');
  });
  afterAll(() => admin.end());

  describeGameStore('The SQL store', open);

  it('many may migrate an empty database at the same moment', async () => {
    await Promise.all(Array.from({ length: 8 }, open));
    expect((await admin.query('select * from arbitro_migrations')).rows).toEqual([{ version: 1 }]);
  });

  it('opens a database of schema version 1, whole', async () => {
    await admin.query(
      readFileSync(new URL('../../test/fixtures/schema-1.postgres.sql', import.meta.url), 'utf8'),
    );
    const store = await open();
    for (const stored of SCHEMA_1_GAMES) expect(await store.load(stored.game.id)).toEqual(stored);
  });

  it('refuses a database from a newer release, untouched', async () => {
    await admin.query('create table arbitro_migrations as select 999 as version');
    await expect(open()).rejects.toMatchObject({ code: 'newer-schema' });
    await expect(admin.query('select from capoccione_games')).rejects.toThrow('does not exist');
  });
});
