import { normalizeIP } from '@fastify/rate-limit';
import { inject, injectable } from 'inversify';
import type { Config } from '../config.js';
import type { Limits } from '../http/limits.js';
import { Problem } from '../http/problems.js';
import { Api } from '../identifiers.js';

const tooMany = (status: number, detail: string): Problem =>
  new Problem(status, 'too-many-streams', detail);

/** Counts the open event streams: of the server, of each client and of each viewer of a table. */
@injectable()
export class StreamPlaces {
  private readonly counts = new Map<string, number>();

  constructor(
    @inject(Api.Config) private readonly config: Config,
    @inject(Api.Limits) private readonly limits: Limits,
  ) {}

  /** Seats are counted apart, so that spectators cannot crowd them out. Gives the way to leave. */
  take(address: string, viewer: string): () => void {
    const { streams, streamsAlike } = this.limits;
    const perClient = this.config.streamsPerClient || Infinity;
    const keys = ['server', `client ${normalizeIP(address)}`, `viewer ${viewer}`];
    const [ofServer = 0, ofClient = 0, ofViewer = 0] = keys.map((key) => this.counts.get(key));
    if (ofServer >= streams)
      throw tooMany(503, `the server has ${streams} streams open; try again shortly`);
    if (ofClient >= perClient) throw tooMany(429, `one address may have ${perClient} streams open`);
    if (ofViewer >= streamsAlike)
      throw tooMany(
        429,
        `a seat may have ${streamsAlike} streams open, and so may a table's spectators together`,
      );
    this.count(keys, 1);
    return () => this.count(keys, -1);
  }

  private count(keys: readonly string[], by: number): void {
    for (const key of keys) {
      const count = (this.counts.get(key) ?? 0) + by;
      if (count > 0) this.counts.set(key, count);
      else this.counts.delete(key);
    }
  }
}
