import Sqlite from 'better-sqlite3';
import { readFileSync } from 'node:fs';
import { SCHEMA_1_GAMES } from '../../test/fixtures/schema-1.js';
import { fileWith, newPath } from '../../test/scratch.js';
import { describeGameStore } from '../testing/index.js';
import { openSqlGameStore } from './index.js';

const SCHEMA_1 = readFileSync(new URL('../../test/fixtures/schema-1.sqlite', import.meta.url));

const opened = [];
const open = async (path) => opened[opened.push(await openSqlGameStore(path)) - 1];
afterEach(() => Promise.all(opened.splice(0).map((store) => store.close())));

describeGameStore('The SQL store on SQLite', () => open(newPath()));

it('opens a database of schema version 1, whole', async () => {
  const store = await open(fileWith(SCHEMA_1));
  for (const stored of SCHEMA_1_GAMES) expect(await store.load(stored.game.id)).toEqual(stored);
});

it('refuses a database from a newer release, untouched', async () => {
  const path = fileWith(SCHEMA_1);
  new Sqlite(path)
    .exec('pragma journal_mode = delete; insert into arbitro_migrations values (999)')
    .close();
  const before = readFileSync(path);
  await expect(open(path)).rejects.toMatchObject({ code: 'newer-schema' });
  expect(readFileSync(path).equals(before)).toBe(true);
});

it.each([
  ['damaged', () => fileWith('a shopping list, '.repeat(100))],
  ['damaged', () => fileWith(Buffer.from(SCHEMA_1).fill(0xff, 8192))],
  ['unavailable', () => `${newPath()}/no/such/folder`],
  ['bad-location', () => 'mysql://me:hunter2@localhost/games'],
  ['bad-location', () => 'postgres://me:hunter2@local host:port/games'],
  ['bad-location', () => ''],
])('refuses what is %s (case %#)', async (code, location) => {
  await expect(open(location())).rejects.toMatchObject({
    code,
    message: expect.not.stringContaining('hunter2'),
  });
});

it("waits for another program's lock without blocking the event loop", async () => {
  const path = newPath();
  const store = await open(path);
  const other = new Sqlite(path).exec('begin immediate');
  setTimeout(() => other.close(), 20);
  expect(await store.save(SCHEMA_1_GAMES[0].game, 0)).toBe(true);
});
