// Users keep these values from one release to the next, so a key and the shape of its value must
// never change.

/**
 * A value that the browser stores as JSON. If storage is full or forbidden, the value is held in
 * memory instead, until the page is reloaded.
 */
export interface StoredValue<T> {
  get(): T;
  /** Returns false if the browser refused to store the value. */
  set(value: T): boolean;
}

interface Options<T> {
  key: string;
  /** The value to use when nothing valid is stored. */
  fallback: T;
  /** Checks and repairs what was stored. It throws if that has the wrong shape. */
  validate(stored: T): T;
  storage?: 'localStorage' | 'sessionStorage';
}

export function storedValue<T>(options: Options<T>): StoredValue<T> {
  const { key, fallback, validate, storage = 'localStorage' } = options;
  let inMemory: T | undefined;
  return {
    get() {
      if (inMemory !== undefined) return inMemory;
      try {
        const json = window[storage].getItem(key);
        return json === null ? fallback : validate(JSON.parse(json) as T);
      } catch {
        return fallback;
      }
    },
    set(value) {
      try {
        window[storage].setItem(key, JSON.stringify(value));
        inMemory = undefined;
        return true;
      } catch {
        inMemory = value;
        return false;
      }
    },
  };
}
