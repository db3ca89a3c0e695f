import { openSqlDatabase } from '@arbitro/adapters/sql';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Declares the same tests on SQLite and, if TEST_DATABASE_URL is set, on PostgreSQL. */
export function describeOnEachDatabase(declareTests) {
  const folder = mkdtempSync(join(tmpdir(), 'arbitro-rooms-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  const locations = {
    SQLite: join(folder, 'rooms.sqlite'),
    PostgreSQL: process.env.TEST_DATABASE_URL,
  };
  for (const [name, location] of Object.entries(locations)) {
    const describeIfAvailable = location ? describe : describe.skip;
    describeIfAvailable(`on ${name}`, () => {
      let database;
      beforeAll(async () => {
        database = await openSqlDatabase(location);
      });
      afterAll(() => database.close());
      declareTests(() => database);
    });
  }
}
