import type { PostgresPool } from 'kysely';
import type pg from 'pg';
import { beforeDeadline, PATIENCE_MS, timeLeft } from './deadline.js';

/** A query that meets a lock gives its connection back almost at once, and is tried again. */
const LOCK_TIMEOUT_MS = 25;

// Statements and not start-up parameters, which connection poolers refuse.
const SET_UP = `set lock_timeout = ${LOCK_TIMEOUT_MS}; set statement_timeout = ${PATIENCE_MS}`;

/** A pool for Kysely, in which a connection that misses the deadline is closed and never reused. */
export function timedPool(driver: typeof pg, connectionString: string): PostgresPool {
  const pool = new driver.Pool({
    connectionString,
    connectionTimeoutMillis: PATIENCE_MS,
    keepAlive: true,
  });
  // A lost connection fails its query and leaves the pool; unheard, its event would kill the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const ready = new WeakSet<pg.PoolClient>();

  async function connect(): Promise<object> {
    const connecting = pool.connect();
    const client = await beforeDeadline(connecting, () =>
      connecting.then((late) => late.release(), Boolean),
    );
    let isReleased = false;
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
      if (!ready.has(client)) await beforeDeadline(client.query(SET_UP), () => release(true));
      ready.add(client);
      return beforeDeadline(client.query(text, values), () => release(true));
    }
    return { query, release: () => release() };
  }
  return { connect, end: () => pool.end() } as PostgresPool;
}
