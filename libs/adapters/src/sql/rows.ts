import { DatabaseError } from './database-error.js';

export const DELETED_AT_ONCE = 500;

/** What a row holds, if it holds what we wrote. Its id is a secret, so a damaged one goes by its time. */
export function fromRow<T>(
  table: string,
  time: string,
  read: () => T,
  isWhole: (value: T) => boolean,
): T {
  try {
    const value = read();
    if (isWhole(value)) return value;
  } catch {
    // A parser's message would quote the row.
  }
  throw new DatabaseError('damaged', `the row of ${table} dated ${time} is damaged`);
}
