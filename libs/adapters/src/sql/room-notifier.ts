import type { RoomNotifier } from '@arbitro/domain-uno';
import { createHash } from 'node:crypto';
import { MemoryRoomNotifier } from '../memory/room-notifier.js';
import { apart } from './deadline.js';
import type { Session } from './session.js';

/** With a channel, polling only makes up for a lost message or a row changed by hand. */
const POLL_MS = { alone: 250, withChannel: 5000 };
const IDS_AT_ONCE = 500;

/** A room's id is the key to it, so the channel carries only this. */
const digestOf = (id: string): string => createHash('sha256').update(id).digest('base64url');

/** Tells this process at once, and the others through the database's channel or by polling. */
export class SqlRoomNotifier implements RoomNotifier {
  private readonly local = new MemoryRoomNotifier();
  /** The same listeners, by their rooms' digests. */
  private readonly remote = new MemoryRoomNotifier();
  private stop: (() => void) | undefined;
  private isPolling = false;

  constructor(private readonly session: Session) {}

  publish(id: string, version: number): void {
    const { channel } = this.session.engine;
    apart(() => {
      this.local.publish(id, version);
      if (channel)
        this.session.read((db) => channel.send(db, `${version} ${digestOf(id)}`)).catch(Boolean);
    });
  }

  subscribe(id: string, listener: (version: number) => void): () => void {
    this.stop ??= apart(() => this.start());
    const stops = [
      this.local.subscribe(id, listener),
      this.remote.subscribe(digestOf(id), listener),
    ];
    return () => stops.forEach((stop) => stop());
  }

  close(): void {
    this.stop?.();
    this.stop = () => {};
  }

  private start(): () => void {
    const { channel } = this.session.engine;
    let timer: NodeJS.Timeout | undefined;
    const pollEvery = (ms: number): void => {
      clearInterval(timer);
      timer = setInterval(() => this.isPolling || void this.poll(), ms).unref();
    };
    pollEvery(channel ? POLL_MS.withChannel : POLL_MS.alone);
    const hangUp = channel?.listen({
      onMessage: (message) =>
        this.remote.publish(message.slice(message.indexOf(' ') + 1), parseInt(message) || 0),
      onConnect: () => void this.poll(),
      onDeaf: () => pollEvery(POLL_MS.alone),
    });
    return () => {
      clearInterval(timer);
      hangUp?.();
    };
  }

  private async poll(): Promise<void> {
    this.isPolling = true;
    try {
      for (const rest = this.local.watched; rest.length > 0;) {
        const ids = rest.splice(0, IDS_AT_ONCE);
        const rows = await this.session.read((db) =>
          db.selectFrom('uno_rooms').select(['id', 'version']).where('id', 'in', ids).execute(),
        );
        const versions = new Map(rows.map(({ id, version }) => [id, version]));
        for (const id of ids) this.local.publish(id, versions.get(id) ?? Infinity);
      }
    } catch {
      // The next poll asks again.
    }
    this.isPolling = false;
  }
}
