import { DatabaseError } from './database-error.js';

interface RowParser<T> {
  readonly table: string;
  /** Identifies the row in a message. The id cannot do that, because it is a secret. */
  readonly timestamp: string;
  parse(): T;
  isValid(value: T): boolean;
}

/**
 * Returns the value in a row. Throws a `damaged` DatabaseError if it cannot be parsed or is not
 * valid.
 */
export function parseRow<T>({ table, timestamp, parse, isValid }: RowParser<T>): T {
  try {
    const value = parse();
    if (isValid(value)) return value;
  } catch {
    // We drop the parser's own error, because its message would quote the row.
  }
  throw new DatabaseError('damaged', `the row of ${table} dated ${timestamp} is damaged`);
}
