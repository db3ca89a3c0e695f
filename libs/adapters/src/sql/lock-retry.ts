import { setTimeout as sleep } from 'node:timers/promises';
import { isLockError } from './database-error.js';
import { msUntilDeadline } from './deadline.js';

const FIRST_DELAY_MS = 2;
const MAX_DELAY_MS = 100;

/** A retry is only worth making if it has this much time to run. */
const TIME_FOR_RETRY_MS = 100;

/**
 * Retries work that meets a lock, with exponential backoff, until the deadline is near.
 * We do not let the database wait for the lock: SQLite would block the event loop meanwhile, and
 * PostgreSQL would occupy a connection.
 */
export async function retryWhileLocked<T>(work: () => Promise<T>): Promise<T> {
  let delayMs = FIRST_DELAY_MS;
  while (true) {
    try {
      return await work();
    } catch (error) {
      const hasTimeToRetry = msUntilDeadline() >= delayMs + TIME_FOR_RETRY_MS;
      if (!isLockError(error) || !hasTimeToRetry) throw error;
    }
    // The random factor keeps competing servers from retrying at the same moments.
    await sleep(delayMs * (0.5 + Math.random() / 2));
    delayMs = Math.min(delayMs * 2, MAX_DELAY_MS);
  }
}
