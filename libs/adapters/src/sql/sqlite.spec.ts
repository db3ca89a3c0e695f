import Sqlite from 'better-sqlite3';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { describeDatabase } from '../../test/describe-database.js';
import { SCHEMA_1_GAMES } from '../../test/fixtures/schema-1.js';
import { fileWith, folder, newPath } from '../../test/scratch.js';
import { describeGameStore } from '../testing/index.js';
import { openSqlDatabase, openSqlGameStore } from './index.js';

const SCHEMA_1 = readFileSync(new URL('../../test/fixtures/schema-1.sqlite', import.meta.url));

const opened = [];
async function open(path) {
  const store = await openSqlGameStore(path);
  opened.push(store);
  return store;
}
afterEach(() => Promise.all(opened.splice(0).map((store) => store.close())));

describeGameStore('The SQL store on SQLite', () => open(newPath()), {
  everyWayToPlay: true,
  everyBoard: true,
});

describeDatabase((schema) =>
  schema
    ? fileWith(
        readFileSync(new URL(`../../test/fixtures/schema-${schema}.sqlite`, import.meta.url)),
      )
    : newPath(),
);

it('refuses a database from a newer release, and leaves it unchanged', async () => {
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
  ['bad-location', () => 'file:'],
  ['bad-location', () => 'sqlite:///games.db'],
  ['bad-location', () => 'file:games.db?mode=ro'],
])('refuses to open, with the code %s (case %#)', async (code, location) => {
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

it.each(['file:', 'file://', 'sqlite:'])('takes a path after %s', async (prefix) => {
  const path = newPath();
  await open(prefix + path);
  expect(existsSync(path)).toBe(true);
});

it('still opens a file whose name begins with file:', async () => {
  const before = process.cwd();
  writeFileSync(`${folder}/file:games`, SCHEMA_1);
  process.chdir(folder);
  const store = await open('file:games').finally(() => process.chdir(before));
  expect(await store.load('won')).toEqual(SCHEMA_1_GAMES[1]);
});

it.each([
  "board = '{'",
  "board = 'null'",
  `board = '{"pegs":5,"colours":[{"initial":"R","name":"r"},{"initial":"N","name":"n"},{"initial":"V","name":"v"},{"initial":"G","name":"g"}],"repeats":true}'`,
  "bets = '[{RVGGN'",
  "bets = 'null'",
  "bets = '[{}]'",
  "mode = 'easy'",
  "secret = 'RVGG'",
])('reports a row with %s as damaged, without quoting it', async (change) => {
  const path = fileWith(SCHEMA_1);
  const store = await open(path);
  new Sqlite(path).exec(`update capoccione_games set ${change} where id = 'playing'`).close();
  await expect(store.load('playing')).rejects.toMatchObject({
    code: 'damaged',
    message: expect.not.stringContaining('RVGG'),
  });
  expect(await store.load('won')).toBeDefined();
});

it('fails its check on a file that can only be read', async () => {
  const path = newPath();
  const writable = await openSqlDatabase(path);
  await writable.check();
  await writable.close();
  // File modes mean nothing to root, but SQLite will not write a file of a later write version.
  writeFileSync(path, readFileSync(path).fill(3, 18, 19));
  const database = await openSqlDatabase(path);
  opened.push(database);
  await expect(database.check()).rejects.toThrow('readonly');
});
