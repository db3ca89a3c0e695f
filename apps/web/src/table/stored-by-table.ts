import { storedValue } from '../storage.js';

const MAX_TABLES = 50;

/** A map from a table's id to a value, which the browser stores. The latest entry comes first. */
export interface StoredByTable<T> {
  all(): Map<string, T>;
  get(id: string): T | undefined;
  set(id: string, value: T): void;
  delete(id: string): void;
}

export function storedByTable<T>(key: string, isValid: (value: T) => boolean): StoredByTable<T> {
  type Entry = [id: string, value: T];
  const stored = storedValue<Entry[]>({
    key,
    fallback: [],
    validate: (entries) => entries.filter(([, value]) => isValid(value)),
  });
  const all = (): Map<string, T> => new Map(stored.get());
  const entriesExcept = (id: string): Entry[] => stored.get().filter(([other]) => other !== id);
  return {
    all,
    get: (id) => all().get(id),
    set(id, value) {
      stored.set([[id, value], ...entriesExcept(id).slice(0, MAX_TABLES - 1)]);
    },
    delete(id) {
      stored.set(entriesExcept(id));
    },
  };
}
