/**
 * Why a database cannot be used. `unavailable` may be temporary. For the others, someone has to
 * act.
 */
export type DatabaseErrorCode =
  'unavailable' | 'bad-location' | 'driver-missing' | 'damaged' | 'newer-schema';

/** The error that the SQL adapters throw. It never contains a password, a query or a row. */
export class DatabaseError extends Error {
  override readonly name = 'DatabaseError';

  constructor(
    readonly code: DatabaseErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** PostgreSQL's error codes, under the names that its manual gives them. */
const LOCK_NOT_AVAILABLE = '55P03';
const INSUFFICIENT_PRIVILEGE = '42501';
const READ_ONLY_SQL_TRANSACTION = '25006';
const DISK_FULL = '53100';

/** It compares only the start, because SQLite extends its codes, as in `SQLITE_BUSY_SNAPSHOT`. */
function hasCode(error: unknown, codes: readonly string[]): boolean {
  const { code } = error as { code?: unknown };
  return codes.some((start) => String(code).startsWith(start));
}

export const isLockError = (error: unknown): boolean =>
  hasCode(error, ['SQLITE_BUSY', LOCK_NOT_AVAILABLE]);

export const isPermissionError = (error: unknown): boolean =>
  hasCode(error, ['SQLITE_READONLY', INSUFFICIENT_PRIVILEGE, READ_ONLY_SQL_TRANSACTION]);

export const isDiskFullError = (error: unknown): boolean =>
  hasCode(error, ['SQLITE_FULL', 'SQLITE_IOERR', DISK_FULL]);

/**
 * Keeps only the message of a driver's error. Its other fields may quote a row, which holds
 * secrets.
 */
export function toDatabaseError(databaseName: string, error: unknown): DatabaseError {
  if (error instanceof DatabaseError) return error;
  const { code = '', message } = error as { code?: string; message?: string };
  return hasCode(error, ['SQLITE_CORRUPT', 'SQLITE_NOTADB'])
    ? new DatabaseError('damaged', `${databaseName} is damaged: ${message}`)
    : new DatabaseError('unavailable', `${databaseName} is unavailable: ${message || code}`);
}
