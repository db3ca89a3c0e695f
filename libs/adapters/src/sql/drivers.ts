// The SQL libraries are optional peer dependencies. package.json accepts any version of them, so
// that an app which never loads /sql can keep whatever it has. The versions are checked here
// instead.
import type Sqlite from 'better-sqlite3';
import * as kysely from 'kysely';
import type pg from 'pg';
import { DatabaseError } from './database-error.js';

const driverError = (message: string): DatabaseError =>
  new DatabaseError('driver-missing', message);

export function checkKyselyVersion(): void {
  // Kysely does not export its version, so we look for an export that version 0.27 added.
  if (!('MssqlDialect' in kysely))
    throw driverError('@arbitro/adapters/sql needs kysely 0.27 or later');
}

export async function loadPostgresDriver(): Promise<typeof pg> {
  const { default: driver } = await import('pg').catch(() => {
    throw driverError('the PostgreSQL driver cannot be loaded: install pg');
  });
  // pg does not export its version either, so we look for an export that version 8.11 added.
  if (!driver.escapeIdentifier) throw driverError('@arbitro/adapters/sql needs pg 8.11 or later');
  return driver;
}

const HOW_TO_BUILD_SQLITE =
  'build it with "npm rebuild -g --allow-scripts=better-sqlite3 better-sqlite3" after a global install, ' +
  'or "npm approve-scripts better-sqlite3; npm rebuild better-sqlite3" in a project';

const sqliteDriverError = (remedy: string): DatabaseError =>
  driverError(
    `the SQLite driver better-sqlite3 cannot be loaded: ${remedy}; or use a postgres:// database`,
  );

async function readSqliteDriverVersion(): Promise<string> {
  // The name is in a variable, so that compilers and bundlers do not look for the file.
  const manifestName = 'better-sqlite3/package.json';
  const manifest = (await import(manifestName, { with: { type: 'json' } }).catch(() => {
    throw sqliteDriverError(
      'install it with npm, which may need python3, make and g++ to build it',
    );
  })) as { default: { version: string } };
  return manifest.default.version;
}

export async function loadSqliteDriver(): Promise<typeof Sqlite> {
  const version = await readSqliteDriverVersion();
  // We must check this before loading, because it would crash the process instead of throwing.
  const isTooNewForNode = parseInt(version) >= 13 && parseInt(process.versions.node) < 22;
  if (isTooNewForNode)
    throw sqliteDriverError(`its version ${version} needs Node 22, so install better-sqlite3@12`);
  try {
    const { default: Driver } = await import('better-sqlite3');
    // The native code loads only when a database is opened. It may be missing, or built for another
    // Node.
    new Driver(':memory:').close();
    return Driver;
  } catch {
    throw sqliteDriverError(HOW_TO_BUILD_SQLITE);
  }
}
