import { sql } from 'kysely';
import type pg from 'pg';
import { TIME_LIMIT_MS } from './deadline.js';
import type { Channel, ChannelListener } from './engine.js';

const CHANNEL_NAME = 'arbitro_rooms';
const RECONNECT_DELAY_MS = 500;

/**
 * A pooler such as PgBouncer gives its clients an invented process id, and not the server's real
 * one.
 */
async function isBehindPooler(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
  return rows[0]!.pid !== (client as { processID?: number }).processID;
}

/** A connection that does nothing but LISTEN. If it is lost, it reconnects. */
class ListeningConnection {
  /** This is undefined while we wait to reconnect, and after `close`. */
  private client: pg.Client | undefined;
  private reconnectTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly createClient: () => pg.Client,
    private readonly listener: ChannelListener,
  ) {}

  open(): void {
    const client = this.createClient();
    this.client = client;
    const onLost = (): void => this.reconnectAfterLosing(client);
    client.on('error', onLost);
    client.on('end', onLost);
    client.on('notification', ({ payload = '' }) => this.listener.onMessage(payload));
    this.startListening(client).catch(onLost);
  }

  close(): void {
    const { client } = this;
    this.client = undefined;
    clearTimeout(this.reconnectTimer);
    client?.end().catch(() => {});
  }

  private async startListening(client: pg.Client): Promise<void> {
    await client.connect();
    // A pooler shares each server connection among applications. Our LISTEN would stay on that
    // connection, and other applications would receive our messages.
    if ((await isBehindPooler(client)) && client === this.client) {
      this.close();
      this.listener.onUnsupported();
      return;
    }
    await client.query(`listen ${CHANNEL_NAME}`);
    this.listener.onConnect();
  }

  private reconnectAfterLosing(client: pg.Client): void {
    // A client can report its loss more than once, and also reports it when we close it ourselves.
    if (client !== this.client) return;
    this.close();
    this.reconnectTimer = setTimeout(() => this.open(), RECONNECT_DELAY_MS);
  }
}

/** A Channel that uses PostgreSQL's LISTEN and NOTIFY. */
export function createPostgresChannel(driver: typeof pg, config: pg.ClientConfig): Channel {
  const createClient = (): pg.Client =>
    new driver.Client({
      ...config,
      connectionTimeoutMillis: TIME_LIMIT_MS,
      query_timeout: TIME_LIMIT_MS,
      keepAlive: true,
    });
  return {
    send: (db, message) => sql`select pg_notify(${CHANNEL_NAME}, ${message})`.execute(db),
    listen(listener) {
      const connection = new ListeningConnection(createClient, listener);
      connection.open();
      return () => connection.close();
    },
  };
}
