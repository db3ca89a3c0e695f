import { UseCases } from '@arbitro/adapters/inversify';
import type { Rooms } from '@arbitro/domain-uno';
import type { FastifyReply } from 'fastify';
import { inject, injectable } from 'inversify';
import { Readable } from 'node:stream';
import type { App, Routes } from '../http/app.js';
import { EventStream } from '../http/event-stream.js';
import type { Limits } from '../http/limits.js';
import { Problem } from '../http/problems.js';
import { Api } from '../identifiers.js';
import { accepted } from './refusals.js';
import { problems, TableId, text } from './table-schemas.js';
import { about, TABLES, tokenIn } from './tables.js';

/** The answers about a table that outlast the deadline of one request. */
@injectable()
export class StreamRoutes implements Routes {
  private readonly streams = new Set<EventStream>();
  private readonly alike = new Map<string, number>();
  private count = 0;
  private isStopping = false;

  constructor(
    @inject(UseCases.Rooms) private readonly rooms: Rooms,
    @inject(Api.Limits) private readonly limits: Limits,
  ) {}

  register(app: App): void {
    app.get(
      `${TABLES}/:id/events`,
      {
        exposeHeadRoute: false,
        schema: {
          ...about('watchTable', 'Follow a table', 'either'),
          params: TableId,
          response: {
            200: text('text/event-stream', 'The table as JSON, now and after each change'),
            ...problems(401, 404),
          },
        },
      },
      (request, reply) => this.watch(request.params.id, tokenIn(request), reply as FastifyReply),
    );

    app.get(
      `${TABLES}/:id/log`,
      {
        schema: {
          ...about('getTableLog', "Read a table's log", 'either'),
          params: TableId,
          response: {
            200: text('text/plain', 'The round under way has no hand lines'),
            ...problems(401, 404),
          },
        },
      },
      async (request, reply) => {
        const log = accepted(await this.rooms.log(request.params.id, tokenIn(request)));
        reply.type('text/plain; charset=utf-8').header('cache-control', 'no-store');
        return reply.send(Readable.from(log, { objectMode: false }) as never);
      },
    );
  }

  interrupt(): void {
    this.isStopping = true;
    for (const stream of this.streams) stream.end();
  }

  private async watch(id: string, token: string | undefined, reply: FastifyReply): Promise<never> {
    const closed = new Promise((resolve) =>
      reply.raw.closed ? resolve(null) : reply.raw.on('close', resolve),
    );
    void closed.then(this.takePlace(JSON.stringify([id, token])));
    let stream: EventStream | undefined;
    const stop = accepted(
      await this.rooms.watch(id, token, (table) => {
        if (reply.raw.closed) return;
        // Only the first view proves that the answer is no problem.
        this.streams.add((stream ??= new EventStream(reply, this.limits.heartbeatMs)));
        if (table) stream.send(table.version, table);
        if (!table || this.isStopping) stream.end();
      }),
    );
    await closed;
    stop();
    this.streams.delete(stream!);
    return reply.hijack() as never;
  }

  /** Seats are counted apart, so that spectators cannot crowd them out. Gives the way to leave. */
  private takePlace(viewer: string): () => void {
    const { alike, limits } = this;
    if (this.count >= limits.streams)
      throw new Problem(
        503,
        'too-many-streams',
        `the server has ${limits.streams} streams open; try again shortly`,
      );
    if ((alike.get(viewer) ?? 0) >= limits.streamsAlike)
      throw new Problem(
        429,
        'too-many-streams',
        `a seat may have ${limits.streamsAlike} streams open, and so may a table's spectators together`,
      );
    const count = (by: number): void => {
      this.count += by;
      alike.set(viewer, (alike.get(viewer) ?? 0) + by);
      if (alike.get(viewer) === 0) alike.delete(viewer);
    };
    count(1);
    return () => count(-1);
  }
}
