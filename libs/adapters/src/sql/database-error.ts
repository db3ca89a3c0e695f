/** Why a database cannot be used. `unavailable` may pass; the others need someone to act. */
export type DatabaseErrorCode =
  'unavailable' | 'bad-location' | 'driver-missing' | 'damaged' | 'newer-schema';

/** What the SQL store throws. It holds no password, no query and no row. */
export class DatabaseError extends Error {
  override readonly name = 'DatabaseError';

  constructor(
    readonly code: DatabaseErrorCode,
    message: string,
  ) {
    super(message);
  }
}

const codeOf = (error: unknown): string => (error as { code?: string }).code ?? '';

export const isLocked = (error: unknown): boolean => /^(SQLITE_BUSY|55P03)/.test(codeOf(error));

export const isForbidden = (error: unknown): boolean =>
  /^(42501|25006|SQLITE_READONLY)/.test(codeOf(error));

export const isFull = (error: unknown): boolean =>
  /^(SQLITE_FULL|SQLITE_IOERR|53100)/.test(codeOf(error));

/** Keeps only a driver error's message: its other fields may quote a row, and so a secret. */
export function toDatabaseError(database: string, error: unknown): DatabaseError {
  if (error instanceof DatabaseError) return error;
  const { code = '', message } = error as { code?: string; message?: string };
  return /^SQLITE_(CORRUPT|NOTADB)/.test(code)
    ? new DatabaseError('damaged', `${database} is damaged: ${message}`)
    : new DatabaseError('unavailable', `${database} is unavailable: ${message || code}`);
}
