/** A value that the browser keeps as JSON. Where storage is full or forbidden, it lasts until a reload. */
export interface Kept<T> {
  get(): T;
  /** False if the browser would not keep it. */
  set(value: T): boolean;
}

/** `read` gives what a stored value means, and throws or gives undefined if it is not ours. */
export function kept<T>(
  key: string,
  usual: T,
  read: (stored: T) => T | undefined,
  place: 'localStorage' | 'sessionStorage' = 'localStorage',
): Kept<T> {
  let unsaved: T | undefined;
  return {
    get() {
      try {
        return unsaved ?? read(JSON.parse(window[place].getItem(key)!) as T) ?? usual;
      } catch {
        return usual;
      }
    },
    set(value) {
      unsaved = value;
      try {
        window[place].setItem(key, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        // It stays in `unsaved`.
      }
      return unsaved === undefined;
    },
  };
}
