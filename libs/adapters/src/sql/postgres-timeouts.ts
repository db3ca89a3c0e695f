// Sets PostgreSQL's own timeouts, anew for each transaction. The two simpler ways do not work
// behind a pooler such as PgBouncer. A setting for the whole session would stay on the shared
// server connection, and affect other applications. And a pooler refuses settings in the start-up
// message.
import type pg from 'pg';
import { TIME_LIMIT_MS } from './deadline.js';

const TIMEOUTS_MS = {
  // A query that meets a lock fails almost at once. It frees its connection, and is retried later.
  lock_timeout: 25,
  statement_timeout: TIME_LIMIT_MS,
  // If one of our servers is paused or cut off in a transaction, PostgreSQL releases its locks.
  idle_in_transaction_session_timeout: TIME_LIMIT_MS,
};

/** The argument `true` limits a setting to the current transaction. */
const SET_CONFIG_CALLS = Object.entries(TIMEOUTS_MS).map(
  ([name, ms]) => `set_config('${name}', '${ms}', true)`,
);
const SET_TIMEOUTS_SQL = `select ${SET_CONFIG_CALLS.join(', ')}`;

/**
 * A query with parameters cannot hold two statements. It is sent in the "extended query" protocol,
 * as the messages Parse, Bind, Describe, Execute and Sync. PostgreSQL runs everything before a Sync
 * as one transaction. So we send the first four messages for the timeouts, and then let pg send all
 * five.
 */
function sendTimeoutsFirst(query: pg.Query): pg.Query {
  const submitQuery = query.submit.bind(query);
  const moreWillFollow = true;
  query.submit = (connection) => {
    // Corking the socket sends all the messages in one write.
    connection.stream.cork();
    connection.parse({ name: '', text: SET_TIMEOUTS_SQL, types: [] }, moreWillFollow);
    connection.bind({}, moreWillFollow);
    connection.describe({ type: 'P' }, moreWillFollow);
    connection.execute({}, moreWillFollow);
    const errorIfAny = submitQuery(connection);
    connection.stream.uncork();
    return errorIfAny;
  };
  return query;
}

/**
 * Sets the timeouts and runs a statement, in one round trip.
 * If the statement is `begin`, the timeouts apply to the whole transaction.
 */
export function queryWithTimeouts(
  driver: typeof pg,
  client: pg.ClientBase,
  text: string,
  values: unknown[],
): Promise<pg.QueryResult> {
  const query =
    values.length === 0
      ? new driver.Query(`${SET_TIMEOUTS_SQL}; ${text}`)
      : sendTimeoutsFirst(new driver.Query(text, values));
  return new Promise((resolve, reject) => {
    query.on('error', reject);
    query.on('end', (results) => {
      // Two statements give two results, although pg's types do not say so. The second is the
      // caller's.
      resolve((results as unknown as pg.QueryResult[])[1]!);
    });
    client.query(query);
  });
}
