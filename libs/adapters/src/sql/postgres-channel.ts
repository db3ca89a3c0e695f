import { sql } from 'kysely';
import type pg from 'pg';
import { PATIENCE_MS } from './deadline.js';
import type { Channel } from './engine.js';

const CHANNEL = 'arbitro_rooms';
const RECONNECT_MS = 500;

/** A pooler greets its clients with a process id of its own making. */
async function isPooled(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
  return rows[0]!.pid !== (client as { processID?: number }).processID;
}

/** LISTEN and NOTIFY. The listener has a connection of its own, which it makes again when it is lost. */
export const postgresChannel = (driver: typeof pg, config: pg.ClientConfig): Channel => ({
  send: (db, message) => sql`select pg_notify(${CHANNEL}, ${message})`.execute(db),

  listen({ onMessage, onConnect, onDeaf }) {
    let hangUp: () => void;
    function connect(): void {
      const client = new driver.Client({
        ...config,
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
      async function listen(): Promise<void> {
        await client.connect();
        // There LISTEN would stay on a backend, and send our messages to other applications.
        if ((await isPooled(client)) && !isOver) {
          end();
          return onDeaf();
        }
        await client.query(`listen ${CHANNEL}`);
        onConnect();
      }
      listen().catch(tryAgain);
    }
    connect();
    return () => hangUp();
  },
});
