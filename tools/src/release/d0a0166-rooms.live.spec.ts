// The rooms were stored by release d0a0166. They have a clock, bots of several levels and an end.
import { openSqlDatabase } from '@arbitro/adapters/sql';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { playToEnd, restoreRoom } from '../../test/d0a0166.js';
import { fixture } from '../../test/release.js';

const folder = mkdtempSync(join(tmpdir(), 'arbitro-rooms-'));
afterAll(() => rmSync(folder, { recursive: true }));

for (const [name, location] of Object.entries({
  SQLite: join(folder, 'rooms.sqlite'),
  PostgreSQL: process.env.TEST_DATABASE_URL,
})) {
  (location ? describe : describe.skip)(`on ${name}`, () => {
    let database;
    beforeAll(async () => {
      database = await openSqlDatabase(location);
    });
    afterAll(() => database.close());

    it.each(fixture('d0a0166/rooms'))('a room stored $name plays on', async (stored) => {
      const restored = await restoreRoom(stored, database.rooms, database.roomNotifier);
      const { id, rooms } = restored;
      expect((await rooms.find(id, 'Ada')).value).toMatchObject({ ...stored.view, id });
      expect(await playToEnd(restored)).toEqual(stored.end);
    });
  });
}
