// The limits are set for one transaction at a time. Behind a pooler, a session's settings would
// stay on the backend and land on other applications; and start-up parameters are refused.
import type pg from 'pg';
import { PATIENCE_MS } from './deadline.js';

const LIMITS_MS = {
  // A query that meets a lock gives its connection back almost at once, and is tried again.
  lock_timeout: 25,
  statement_timeout: PATIENCE_MS,
  // A server that is paused or cut off within a transaction loses its locks.
  idle_in_transaction_session_timeout: PATIENCE_MS,
};

const SET_LIMITS = `select ${Object.entries(LIMITS_MS)
  .map(([name, ms]) => `set_config('${name}', '${ms}', true)`)
  .join(', ')}`;

/** Sends the limits ahead of a query's parameters. All that comes before one Sync is one transaction. */
function precedeWithLimits(query: pg.Query): pg.Query {
  const submit = query.submit.bind(query);
  query.submit = (connection) => {
    connection.stream.cork();
    connection.parse({ name: '', text: SET_LIMITS, types: [] }, true);
    connection.bind({}, true);
    connection.describe({ type: 'P' }, true);
    connection.execute({}, true);
    const refusal = submit(connection);
    connection.stream.uncork();
    return refusal;
  };
  return query;
}

/** Runs a statement under the limits, in one round trip. After `begin`, they hold for the transaction. */
export function queryWithLimits(
  driver: typeof pg,
  client: pg.ClientBase,
  text: string,
  values: unknown[],
): Promise<pg.QueryResult> {
  const query =
    values.length === 0
      ? new driver.Query(`${SET_LIMITS}; ${text}`)
      : precedeWithLimits(new driver.Query(text, values));
  return new Promise((resolve, reject) => {
    query.on('error', reject);
    // pg's types do not know that two statements give two results.
    query.on('end', (results) => resolve((results as unknown as pg.QueryResult[])[1]!));
    client.query(query);
  });
}
