import type { PostgresPool } from 'kysely';
import type pg from 'pg';
import { deadlineError, msUntilDeadline, rejectAtDeadline, TIME_LIMIT_MS } from './deadline.js';
import { queryWithTimeouts } from './postgres-timeouts.js';

/**
 * A connection that has been taken from the pool. If a query misses the deadline, the connection is
 * closed. pg's own `query_timeout` would put it back in the pool while the query is still running.
 */
class PooledConnection {
  private isReleased = false;
  private isInTransaction = false;

  constructor(
    private readonly driver: typeof pg,
    private readonly client: pg.PoolClient,
  ) {}

  async query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    if (this.isReleased || msUntilDeadline() <= 0) {
      // Closing the connection also ends a transaction that we have no time to roll back.
      this.release({ destroy: true });
      throw deadlineError();
    }
    // Inside a transaction, the timeouts that were set with `begin` still apply.
    const result = this.isInTransaction
      ? this.client.query(text, values)
      : queryWithTimeouts(this.driver, this.client, text, values);
    if (text === 'begin') this.isInTransaction = true;
    if (text === 'commit' || text === 'rollback') this.isInTransaction = false;
    return rejectAtDeadline(result, () => this.release({ destroy: true }));
  }

  /**
   * Returns the connection to the pool, or closes it with `destroy`. Only the first call counts.
   */
  release({ destroy = false } = {}): void {
    if (!this.isReleased) this.client.release(destroy);
    this.isReleased = true;
  }
}

/**
 * Creates a connection pool for Kysely, in which connecting and querying both respect the deadline.
 */
export function createPool(driver: typeof pg, config: pg.ClientConfig): PostgresPool {
  const pool = new driver.Pool({
    ...config,
    connectionTimeoutMillis: TIME_LIMIT_MS,
    keepAlive: true,
  });
  // A lost connection already fails its query and leaves the pool. But without these listeners,
  // its error event would also end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  async function connect(): Promise<object> {
    const connecting = pool.connect();
    const releaseWhenItArrives = (): void => {
      connecting.then((lateClient) => lateClient.release()).catch(() => {});
    };
    return new PooledConnection(driver, await rejectAtDeadline(connecting, releaseWhenItArrives));
  }
  // Kysely's type also asks for cursors, which we never use.
  return { connect, end: () => pool.end() } as PostgresPool;
}
