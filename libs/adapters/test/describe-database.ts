import { BOARDS, Capoccione } from '@arbitro/domain-capoccione';
import { checkLog, Rooms } from '@arbitro/domain-uno';
import { readFileSync } from 'node:fs';
import { MemorySequenceSource } from '../src/memory/index.js';
import { openEngine, openSqlDatabase } from '../src/sql/database.js';
import { QueryRunner } from '../src/sql/query-runner.js';
import { systemServices } from '../src/system/index.js';
import { aRoom } from '../src/testing/a-room.js';
import { describeRoomNotifier, describeRoomStore } from '../src/testing/index.js';
import { SCHEMA_1_GAMES } from './fixtures/schema-1.js';
import { SCHEMA_3_GAMES } from './fixtures/schema-3.js';
import { SCHEMA_4_GAMES } from './fixtures/schema-4.js';
import { until } from './until.js';

const STORED_TABLE = JSON.parse(
  readFileSync(new URL('fixtures/schema-2.json', import.meta.url), 'utf8'),
);

const GAMES_ADDED_BY_SCHEMA = [SCHEMA_1_GAMES, [], SCHEMA_3_GAMES, SCHEMA_4_GAMES];

/** Puts a room's row back to a version, as an operator would, and leaves its entries alone. */
async function restore(location, version) {
  const runner = new QueryRunner(await openEngine(location));
  await runner.run((db) => db.updateTable('uno_rooms').set({ version }).execute());
  await runner.close();
}

/**
 * The tests that both SQLite and PostgreSQL must pass. `createDatabase` returns the location of a
 * new database. That is empty, or a copy of the fixture for the schema version that is passed.
 */
export function describeDatabase(createDatabase) {
  describe('a SQL database', () => {
    const opened = [];
    async function open(location) {
      const database = await openSqlDatabase(await location);
      opened.push(database);
      return database;
    }
    afterEach(() => Promise.all(opened.splice(0).map((database) => database.close())));

    describeRoomStore('Its store', async () => (await open(createDatabase())).rooms);

    describeRoomNotifier('Its notifier', async () => {
      const location = await createDatabase();
      const [one, other] = [await open(location), await open(location)];
      return { publisher: one.roomNotifier, store: one.rooms, subscriber: other.roomNotifier };
    });

    it.each([1, 2, 3, 4])('opens the games of schema version %i without loss', async (schema) => {
      const { games, rooms } = await open(createDatabase(schema));
      for (const stored of GAMES_ADDED_BY_SCHEMA.slice(0, schema).flat())
        expect(await games.load(stored.game.id)).toEqual(stored);
      expect(await rooms.save(await aRoom(), 0, { lines: ['2 players'] })).toBe(true);
    });

    it.each([1, 2, 3])('plays on any board after an upgrade from version %i', async (schema) => {
      const { games } = await open(createDatabase(schema));
      const capoccione = new Capoccione(games, () => 'new');
      await capoccione.start(new MemorySequenceSource('RGBY'), { board: BOARDS.classic });
      expect((await capoccione.scommetti('new', 'RRGG')).value).toMatchObject({
        reply: 'OK QUASI',
        game: { board: BOARDS.classic, betsLeft: 9 },
      });
      expect((await capoccione.scommetti('playing', 'RVGGN')).value.reply).toBe('Bravone!');
    });

    it.each([2, 3, 4])(
      'continues a room of schema version %i, with its seat token and its idempotency key',
      async (schema) => {
        const database = await open(createDatabase(schema));
        const rooms = new Rooms(database.rooms, database.roomNotifier, systemServices);
        const { token, key, action, view } = STORED_TABLE;
        expect((await rooms.act(view.id, token, action, key)).value).toMatchObject(view);
        const { winner } = (await rooms.leave(view.id, token)).value;
        const log = (await rooms.log(view.id)).value;
        expect(await checkLog({ read: () => log })).toMatchObject({ status: 'clean', winner });
      },
    );

    it('continues from a restored row, without the lines and keys of the undone moves', async () => {
      const [location, room] = [await createDatabase(), await aRoom()];
      const { rooms } = await open(location);
      const entry = (name) => ({ lines: [name], request: { key: name, action: name } });
      const names = ['kept', 'lost 2', 'lost 3', 'lost 4', 'lost 5'];
      for (const [version, name] of names.entries()) await rooms.save(room, version, entry(name));
      async function remembered() {
        const [lines, keys] = [[], []];
        for await (const batch of rooms.readLog(room.id)) lines.push(...batch);
        for (const key of [...names, 'new'])
          if (await rooms.findRequest(room.id, key)) keys.push(key);
        return { lines, keys };
      }

      await restore(location, 1);
      expect(await remembered()).toEqual({ lines: ['kept'], keys: ['kept'] });
      for (const [i, next] of [{ lines: [] }, { lines: ['keyless'] }, entry('new')].entries())
        expect(await rooms.save(room, 1 + i, next)).toBe(true);
      expect(await remembered()).toEqual({
        lines: ['kept', 'keyless', 'new'],
        keys: ['kept', 'new'],
      });
    });

    it.sweep(
      'notifies a subscriber when the version goes down',
      async () => {
        const [location, room] = [await createDatabase(), await aRoom()];
        const { rooms, roomNotifier } = await open(location);
        for (const version of [0, 1]) await rooms.save(room, version, { lines: [] });
        let latest;
        roomNotifier.subscribe(room.id, (version) => (latest = version));
        await until(() => latest === 2);
        await restore(location, 1);
        await until(() => latest === 1);
      },
      15_000,
    );

    it('deletes idle rooms with their logs, and no others', async () => {
      const { rooms, deleteBefore } = await open(createDatabase(2));
      const before = new Date();
      const fresh = await aRoom();
      await rooms.save(fresh, 0, { lines: [] });
      expect(await deleteBefore(before)).toBe(SCHEMA_1_GAMES.length + 1);
      const { id } = STORED_TABLE.view;
      expect([await rooms.load(id), (await rooms.load(fresh.id)).version]).toEqual([undefined, 1]);
      for await (const lines of rooms.readLog(id)) expect(lines).toEqual([]);
    });
  });
}
