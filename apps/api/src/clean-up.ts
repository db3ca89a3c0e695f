import type { Database } from './database.js';
import type { Logger } from './http/app.js';

const HOUR_MS = 3_600_000;

/** Deletes what is older than this many days, now and every hour. Gives the way to stop. */
export function keepOnly(
  days: number,
  database: Database,
  now: () => number,
  log: Logger,
): () => void {
  const sweep = (): Promise<void> =>
    database.deleteBefore(new Date(now() - days * 24 * HOUR_MS)).then(
      (deleted) => log.info({ deleted, days }, 'deleted old games'),
      ({ message }: Error) => log.error(message),
    );
  void sweep();
  const timer = setInterval(sweep, HOUR_MS);
  return () => clearInterval(timer);
}
