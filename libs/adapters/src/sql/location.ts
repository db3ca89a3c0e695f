import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { DatabaseError } from './database-error.js';

const FILE_URL_WITHOUT_QUERY = /^file:\/\/\/[^?]*$/i;
const SQLITE_PREFIX = /^(file|sqlite3?):/i;

export const isPostgresUrl = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

/**
 * Returns undefined for the forms that other tools disagree about: whether `sqlite:///a` is an
 * absolute path, and what may follow a `?`.
 */
function parseSqlitePath(location: string): string | undefined {
  if (FILE_URL_WITHOUT_QUERY.test(location)) return fileURLToPath(location);
  if (location.includes('://')) return undefined;
  if (!SQLITE_PREFIX.test(location)) return location;
  // Release 1.0.0 treated the prefix as part of the file's name, and its files must still open.
  if (existsSync(location)) return location;
  return location.includes('?') ? undefined : location.replace(SQLITE_PREFIX, '');
}

/**
 * Returns the file that a location names: a plain path, `file:PATH`, `file:///PATH` or
 * `sqlite:PATH`.
 */
export function sqlitePathOf(location: string): string {
  const path = parseSqlitePath(location);
  // For a blank name, SQLite would open a temporary database that is lost when it is closed.
  if (path?.trim()) return path;
  throw new DatabaseError(
    'bad-location',
    'expected the plain path of a SQLite file, or a postgres:// URL',
  );
}
