// A team's rule must not be able to harm the match, so it gets a copy of the table. Copying the
// whole table for every question would triple the cost of a game. Most rules read only a field
// or two, so each field is copied when the rule first reads it.
import { copyPosition } from '../mutable-position.js';
import type { Position } from '../position.js';
import type { Situation } from '../table.js';

type Field = keyof Position;

export class TableCopy {
  /**
   * What the rule sees. The same object serves every question, and `resetTo` gives it new content.
   */
  readonly table: Situation;
  private original: Position;
  private copies: Partial<Record<Field, unknown>> = {};

  constructor(original: Position) {
    this.original = original;
    const table = {};
    // The fields are the object's own, so that spreading it and JSON.stringify still see them.
    for (const field of Object.keys(copyPosition(original)) as Field[])
      Object.defineProperty(table, field, {
        enumerable: true,
        get: () => this.read(field),
        set: (value: unknown) => {
          this.copies[field] = value;
        },
      });
    // Without this, Node's console.log would print "[Getter/Setter]" for each field.
    Object.defineProperty(table, Symbol.for('nodejs.util.inspect.custom'), {
      value: () => ({ ...table }),
    });
    this.table = Object.preventExtensions(table) as Situation;
  }

  /** Forgets whatever the rule has done to the copy. */
  resetTo(original: Position): void {
    this.original = original;
    this.copies = {};
  }

  private read(field: Field): unknown {
    this.copies[field] ??= deepCopy(this.original[field]);
    return this.copies[field];
  }
}

/** Copies plain data. */
function deepCopy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(deepCopy) as T;
  const copy = { ...value };
  for (const key in copy) copy[key] = deepCopy(copy[key]);
  return copy;
}
