// The peers' ranges are open, so that an app which never loads /sql installs beside any version.
// What cannot work is refused here instead.
import type Sqlite from 'better-sqlite3';
import * as kysely from 'kysely';
import type pg from 'pg';
import { DatabaseError } from './database-error.js';

const unusable = (message: string): DatabaseError => new DatabaseError('driver-missing', message);

// Neither kysely nor pg tells its version, so each is known by an export that it gained.
export function checkKysely(): void {
  if (!('MssqlDialect' in kysely))
    throw unusable('@arbitro/adapters/sql needs kysely 0.27 or later');
}

export async function loadPg(): Promise<typeof pg> {
  const { default: driver } = await import('pg').catch(() => {
    throw unusable('the PostgreSQL driver cannot be loaded: install pg');
  });
  if (!driver.escapeIdentifier) throw unusable('@arbitro/adapters/sql needs pg 8.11 or later');
  return driver;
}

const BUILD_IT =
  'build it with "npm rebuild -g --allow-scripts=better-sqlite3 better-sqlite3" after a global install, ' +
  'or "npm approve-scripts better-sqlite3; npm rebuild better-sqlite3" in a project';

export async function loadSqlite(): Promise<typeof Sqlite> {
  const cannotLoad = (remedy: string): DatabaseError =>
    unusable(
      `the SQLite driver better-sqlite3 cannot be loaded: ${remedy}; or use a postgres:// database`,
    );
  const manifest = 'better-sqlite3/package.json';
  const { default: about } = (await import(manifest, { with: { type: 'json' } }).catch(() => {
    throw cannotLoad('install it with npm, which may need python3, make and g++ to build it');
  })) as { default: { version: string } };
  // That pair does not throw: it crashes the process.
  if (parseInt(about.version) >= 13 && parseInt(process.versions.node) < 22)
    throw cannotLoad(`its version ${about.version} needs Node 22, so install better-sqlite3@12`);
  try {
    const { default: Driver } = await import('better-sqlite3');
    // The native part loads with the first database, and may be missing or built for another Node.
    new Driver(':memory:').close();
    return Driver;
  } catch {
    throw cannotLoad(BUILD_IT);
  }
}
