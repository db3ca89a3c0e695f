import type { DatabaseMaintenance } from './database-maintenance.js';
import type { Logger } from './http/app.js';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/**
 * Deletes the games that are older than `days`, now and then every hour. Returns a function that
 * stops this.
 */
export function scheduleCleanUp(
  days: number,
  database: DatabaseMaintenance,
  now: () => number,
  log: Logger,
): () => void {
  const deleteOldGames = (): Promise<void> =>
    database.deleteBefore(new Date(now() - days * DAY_MS)).then(
      (deleted) => log.info({ deleted, days }, 'deleted old games'),
      ({ message }: Error) => log.error(message),
    );
  void deleteOldGames();
  const timer = setInterval(deleteOldGames, HOUR_MS);
  return () => clearInterval(timer);
}
