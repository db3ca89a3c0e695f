import type { RoomNotifier } from '@arbitro/domain-uno';
import { createHash } from 'node:crypto';
import { MemoryRoomNotifier } from '../memory/room-notifier.js';
import { withoutDeadline } from './deadline.js';
import type { QueryRunner } from './query-runner.js';

const POLL_WITHOUT_CHANNEL_MS = 250;

/**
 * With a channel, polling is only needed after a lost message, or after a row is changed by hand.
 */
const POLL_WITH_CHANNEL_MS = 5000;

const IDS_PER_QUERY = 500;

/** The version that the port reports for a room that no longer exists. */
const DELETED = Infinity;

/** Anyone who knows a room's id can watch it, so messages carry only a hash of the id. */
const hashOf = (id: string): string => createHash('sha256').update(id).digest('base64url');

const formatMessage = (id: string, version: number): string => `${version} ${hashOf(id)}`;

const parseMessage = (message: string): { idHash: string; version: number } => ({
  idHash: message.slice(message.indexOf(' ') + 1),
  version: parseInt(message) || 0,
});

/**
 * Notifies the subscribers in this process at once. Other processes learn of a change through the
 * database's channel, if it has one, and by polling the versions of the rooms that they watch.
 */
export class SqlRoomNotifier implements RoomNotifier {
  private readonly subscribersById = new MemoryRoomNotifier();
  /** The same subscribers again, for the channel's messages. */
  private readonly subscribersByHash = new MemoryRoomNotifier();
  /** Polling and listening start with the first subscriber. */
  private state: 'not-started' | 'started' | 'closed' = 'not-started';
  private stopListening: (() => void) | undefined;
  private pollTimer: NodeJS.Timeout | undefined;
  private isPolling = false;

  constructor(private readonly runner: QueryRunner) {}

  publish(id: string, version: number): void {
    const { channel } = this.runner.engine;
    withoutDeadline(() => {
      this.subscribersById.publish(id, version);
      if (!channel) return;
      // If the message cannot be sent, the other processes find the change when they next poll.
      this.runner.run((db) => channel.send(db, formatMessage(id, version))).catch(() => {});
    });
  }

  subscribe(id: string, listener: (version: number) => void): () => void {
    if (this.state === 'not-started') withoutDeadline(() => this.start());
    const unsubscribeId = this.subscribersById.subscribe(id, listener);
    const unsubscribeHash = this.subscribersByHash.subscribe(hashOf(id), listener);
    return () => {
      unsubscribeId();
      unsubscribeHash();
    };
  }

  close(): void {
    this.state = 'closed';
    clearInterval(this.pollTimer);
    this.stopListening?.();
  }

  private start(): void {
    const { channel } = this.runner.engine;
    this.pollEvery(channel ? POLL_WITH_CHANNEL_MS : POLL_WITHOUT_CHANNEL_MS);
    this.stopListening = channel?.listen({
      onMessage: (message) => {
        const { idHash, version } = parseMessage(message);
        this.subscribersByHash.publish(idHash, version);
      },
      onConnect: () => void this.poll(),
      onUnsupported: () => this.pollEvery(POLL_WITHOUT_CHANNEL_MS),
    });
    this.state = 'started';
  }

  private pollEvery(ms: number): void {
    clearInterval(this.pollTimer);
    this.pollTimer = setInterval(() => {
      if (!this.isPolling) void this.poll();
    }, ms).unref();
  }

  private async poll(): Promise<void> {
    this.isPolling = true;
    const ids = this.subscribersById.watched;
    try {
      for (let start = 0; start < ids.length; start += IDS_PER_QUERY)
        await this.publishStoredVersions(ids.slice(start, start + IDS_PER_QUERY));
    } catch {
      // The next poll tries again.
    }
    this.isPolling = false;
  }

  private async publishStoredVersions(ids: readonly string[]): Promise<void> {
    const rows = await this.runner.run((db) =>
      db.selectFrom('uno_rooms').select(['id', 'version']).where('id', 'in', ids).execute(),
    );
    const versions = new Map(rows.map(({ id, version }) => [id, version]));
    for (const id of ids) this.subscribersById.publish(id, versions.get(id) ?? DELETED);
  }
}
