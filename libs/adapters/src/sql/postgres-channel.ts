import { sql } from 'kysely';
import type pg from 'pg';
import { PATIENCE_MS } from './deadline.js';
import type { Channel } from './engine.js';

const CHANNEL = 'arbitro_rooms';
const RECONNECT_MS = 500;

/** LISTEN and NOTIFY. The listener has a connection of its own, which it makes again when it is lost. */
export const postgresChannel = (driver: typeof pg, connectionString: string): Channel => ({
  send: (db, message) => sql`select pg_notify(${CHANNEL}, ${message})`.execute(db),

  listen(onMessage, onConnect) {
    let hangUp: () => void;
    function connect(): void {
      const client = new driver.Client({
        connectionString,
        connectionTimeoutMillis: PATIENCE_MS,
        query_timeout: PATIENCE_MS,
        keepAlive: true,
      });
      let isOver = false;
      const end = (hangUp = (): void => {
        isOver = true;
        client.end().catch(Boolean);
      });
      function tryAgain(): void {
        if (isOver) return;
        end();
        const timer = setTimeout(connect, RECONNECT_MS);
        hangUp = () => clearTimeout(timer);
      }
      client.on('error', tryAgain).on('end', tryAgain);
      client.on('notification', ({ payload = '' }) => onMessage(payload));
      client
        .connect()
        .then(() => client.query(`listen ${CHANNEL}`))
        .then(onConnect, tryAgain);
    }
    connect();
    return () => hangUp();
  },
});
