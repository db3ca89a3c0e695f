import { normalizeIP } from '@fastify/rate-limit';
import { inject, injectable } from 'inversify';
import type { Config } from '../config.js';
import type { Limits } from '../http/limits.js';
import { Problem } from '../http/problem.js';
import { Api } from '../identifiers.js';

const tooManyStreams = (status: number, detail: string): Problem =>
  new Problem(status, 'too-many-streams', detail);

/**
 * Limits the open event streams: in total, for each client address, and for each viewer of a table.
 */
@injectable()
export class StreamLimiter {
  private readonly counts = new Map<string, number>();

  constructor(
    @inject(Api.Config) private readonly config: Config,
    @inject(Api.Limits) private readonly limits: Limits,
  ) {}

  /**
   * Counts a new stream, or throws a Problem at a limit. Returns the function to call when the
   * stream closes.
   */
  acquire(clientAddress: string, tableId: string, seatToken: string | undefined): () => void {
    const { streams, streamsPerViewer } = this.limits;
    const streamsPerClient = this.config.streamsPerClient || Infinity;
    const serverKey = 'server';
    const clientKey = `client ${normalizeIP(clientAddress)}`;
    // Spectators have no token, so they share one count, and cannot use up the streams of a seat.
    const viewerKey = `viewer ${JSON.stringify([tableId, seatToken])}`;

    if (this.countOf(serverKey) >= streams)
      throw tooManyStreams(503, `the server has ${streams} streams open; try again shortly`);
    if (this.countOf(clientKey) >= streamsPerClient)
      throw tooManyStreams(429, `one address may have ${streamsPerClient} streams open`);
    if (this.countOf(viewerKey) >= streamsPerViewer)
      throw tooManyStreams(
        429,
        `a seat may have ${streamsPerViewer} streams open, and so may a table's spectators together`,
      );

    const keys = [serverKey, clientKey, viewerKey];
    this.addToCounts(keys, 1);
    return () => this.addToCounts(keys, -1);
  }

  private countOf(key: string): number {
    return this.counts.get(key) ?? 0;
  }

  private addToCounts(keys: readonly string[], amount: number): void {
    for (const key of keys) {
      const count = this.countOf(key) + amount;
      if (count > 0) this.counts.set(key, count);
      else this.counts.delete(key);
    }
  }
}
