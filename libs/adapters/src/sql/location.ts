import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { DatabaseError } from './database-error.js';

export const isPostgres = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

function pathOf(location: string): string | undefined {
  if (/^file:\/\/\/[^?]*$/i.test(location)) return fileURLToPath(location);
  // Tools differ on whether sqlite:///a is absolute, and on what may follow a "?".
  if (location.includes('://')) return undefined;
  const [, path] = /^(?:file|sqlite3?):(.*)$/is.exec(location) ?? [];
  // Release 1.0.0 took the prefix for part of the name, and its files must still open.
  if (path === undefined || existsSync(location)) return location;
  return path.includes('?') ? undefined : path;
}

/** The file that a location names: a path, `file:PATH`, `file:///PATH` or `sqlite:PATH`. */
export function sqlitePath(location: string): string {
  const path = pathOf(location);
  // SQLite takes an empty name for a database that vanishes.
  if (path?.trim()) return path;
  throw new DatabaseError(
    'bad-location',
    'expected the plain path of a SQLite file, or a postgres:// URL',
  );
}
