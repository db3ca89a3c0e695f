/** The care that a database needs, apart from the stores on it. Games in memory need none. */
export interface Database {
  /** Gives all the queries of this work one deadline. */
  inTime<T>(work: () => Promise<T>): Promise<T>;
  /** Resolves if it can be both read and written. */
  check(): Promise<void>;
  /** Deletes the games that began before this time and the rooms idle since then, and counts them. */
  deleteBefore(time: Date): Promise<number>;
}
