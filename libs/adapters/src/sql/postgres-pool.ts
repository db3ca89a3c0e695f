import type { PostgresPool } from 'kysely';
import type pg from 'pg';
import { beforeDeadline, PATIENCE_MS, timeLeft } from './deadline.js';
import { queryWithLimits } from './postgres-limits.js';

/** A pool for Kysely, in which a connection that misses the deadline is closed and never reused. */
export function timedPool(driver: typeof pg, config: pg.ClientConfig): PostgresPool {
  const pool = new driver.Pool({
    ...config,
    connectionTimeoutMillis: PATIENCE_MS,
    keepAlive: true,
  });
  // A lost connection fails its query and leaves the pool; unheard, its event would kill the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));

  async function connect(): Promise<object> {
    const connecting = pool.connect();
    const client = await beforeDeadline(connecting, () =>
      connecting.then((late) => late.release(), Boolean),
    );
    let isReleased = false;
    let isInTransaction = false;
    function release(isStuck = false): void {
      if (!isReleased) client.release(isStuck);
      isReleased = true;
    }
    async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
      if (isReleased || timeLeft() <= 0) {
        // Closing it also ends a transaction that there is no time to roll back.
        release(true);
        throw new Error('it did not answer in time');
      }
      const answer = isInTransaction
        ? client.query(text, values)
        : queryWithLimits(driver, client, text, values);
      if (/^(begin|commit|rollback)$/.test(text)) isInTransaction = text === 'begin';
      return beforeDeadline(answer, () => release(true));
    }
    return { query, release: () => release() };
  }
  return { connect, end: () => pool.end() } as PostgresPool;
}
