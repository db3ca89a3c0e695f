import { UseCases } from '@arbitro/adapters/inversify';
import { DatabaseError } from '@arbitro/adapters/sql';
import type { Rooms, RoomView } from '@arbitro/domain-uno';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { inject, injectable } from 'inversify';
import { Readable } from 'node:stream';
import type { App, Routes } from '../http/app.js';
import { EventStream } from '../http/event-stream.js';
import type { Limits } from '../http/limits.js';
import { Api } from '../identifiers.js';
import { accepted } from './refusals.js';
import { StreamPlaces } from './stream-places.js';
import { problems, TableId, text } from './table-schemas.js';
import { about, TABLES, tokenIn } from './tables.js';

/** The answers about a table that outlast the deadline of one request. */
@injectable()
export class StreamRoutes implements Routes {
  private readonly streams = new Set<EventStream>();
  private isStopping = false;

  constructor(
    @inject(UseCases.Rooms) private readonly rooms: Rooms,
    @inject(StreamPlaces) private readonly places: StreamPlaces,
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
            ...problems(401, 404, 409),
          },
        },
      },
      (request, reply) => this.watch(request.params.id, request, reply as FastifyReply),
    );

    app.get(
      `${TABLES}/:id/log`,
      {
        schema: {
          ...about('getTableLog', "Read a table's log", 'either'),
          params: TableId,
          response: {
            200: text('text/plain', 'The round under way has no hand lines'),
            ...problems(401, 404, 409),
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

  private async watch(id: string, request: FastifyRequest, reply: FastifyReply): Promise<never> {
    const token = tokenIn(request);
    const closed = new Promise((resolve) =>
      reply.raw.closed ? resolve(null) : reply.raw.on('close', resolve),
    );
    void closed.then(this.places.take(request.ip, JSON.stringify([id, token])));
    let stream: EventStream | undefined;
    const show = (table: RoomView | undefined): void => {
      if (reply.raw.closed) return;
      // Only the first view proves that the answer is no problem.
      this.streams.add((stream ??= new EventStream(reply, this.limits.heartbeatMs)));
      if (table) stream.send(table.version, table);
      if (!table || this.isStopping) stream.end();
    };
    // A database that is away is waited for. Otherwise the client asks again, and is told why.
    const onFailure = (error: unknown): void => {
      if (!(error instanceof DatabaseError && error.code === 'unavailable')) stream?.end();
    };
    const stop = accepted(await this.rooms.watch(id, token, show, onFailure));
    await closed;
    stop();
    this.streams.delete(stream!);
    return reply.hijack() as never;
  }
}
