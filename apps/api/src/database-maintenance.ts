/**
 * Database maintenance: the readiness check, deadlines and clean-up. Games in memory need none of
 * it.
 */
export interface DatabaseMaintenance {
  /** Gives all the queries in `work` one shared deadline. */
  inTime<T>(work: () => Promise<T>): Promise<T>;
  /** Resolves if the database can be both read and written. */
  check(): Promise<void>;
  /**
   * Deletes the games that began before this time, and the rooms that have been idle since then.
   * It returns how many it deleted.
   */
  deleteBefore(time: Date): Promise<number>;
}
