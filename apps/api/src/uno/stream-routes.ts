import { UseCases } from '@arbitro/adapters/inversify';
import { DatabaseError } from '@arbitro/adapters/sql';
import type { Rooms, RoomView } from '@arbitro/domain-uno';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { inject, injectable } from 'inversify';
import type { ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import type { App, Routes } from '../http/app.js';
import { EventStream } from '../http/event-stream.js';
import type { Limits } from '../http/limits.js';
import { textResponse } from '../http/schema-helpers.js';
import { Api } from '../identifiers.js';
import { valueOrThrow } from './refusals.js';
import { findSeatToken } from './seat-token.js';
import { StreamLimiter } from './stream-limiter.js';
import { tableErrorResponses, tableOperation, TABLES } from './table-operation.js';
import { TableId } from './table-schemas.js';

const whenClosed = (response: ServerResponse): Promise<void> =>
  new Promise((resolve) => {
    if (response.closed) resolve();
    else response.on('close', resolve);
  });

const isDatabaseOutage = (error: unknown): boolean =>
  error instanceof DatabaseError && error.code === 'unavailable';

/**
 * The two routes of a table that stream their response: its events and its log. They do not use
 * `JsonHooks`, because they can last longer than the database deadline that those hooks set.
 */
@injectable()
export class StreamRoutes implements Routes {
  private readonly openStreams = new Set<EventStream>();
  private isStopping = false;

  constructor(
    @inject(UseCases.Rooms) private readonly rooms: Rooms,
    @inject(StreamLimiter) private readonly limiter: StreamLimiter,
    @inject(Api.Limits) private readonly limits: Limits,
  ) {}

  register(app: App): void {
    app.get(
      `${TABLES}/:id/events`,
      {
        exposeHeadRoute: false,
        schema: {
          ...tableOperation('watchTable', 'Follow a table', { token: 'optional' }),
          params: TableId,
          response: {
            200: textResponse('text/event-stream', 'The table as JSON, now and after each change'),
            ...tableErrorResponses(401, 404, 409),
          },
        },
      },
      (request, reply) => this.streamEvents(request.params.id, request, reply as FastifyReply),
    );

    app.get(
      `${TABLES}/:id/log`,
      {
        schema: {
          ...tableOperation('getTableLog', "Read a table's log", { token: 'optional' }),
          params: TableId,
          response: {
            200: textResponse('text/plain', 'The round under way has no hand lines'),
            ...tableErrorResponses(401, 404, 409),
          },
        },
      },
      async (request, reply) => {
        const log = valueOrThrow(await this.rooms.log(request.params.id, findSeatToken(request)));
        reply.type('text/plain; charset=utf-8').header('cache-control', 'no-store');
        return reply.send(Readable.from(log, { objectMode: false }) as never);
      },
    );
  }

  endStreams(): void {
    this.isStopping = true;
    for (const stream of this.openStreams) stream.end();
  }

  /** Sends the table's view now and after each change. It resolves when the response has closed. */
  private async streamEvents(
    id: string,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<never> {
    const token = findSeatToken(request);
    const release = this.limiter.acquire(request.ip, id, token);
    const closed = whenClosed(reply.raw).then(release);

    // The stream opens with the first view. Until then, `watch` may still refuse the request, and
    // the response must be free to carry an error status.
    let stream: EventStream | undefined;
    const onView = (view: RoomView | undefined): void => {
      if (reply.raw.closed) return;
      stream ??= new EventStream(reply, this.limits.heartbeatMs);
      this.openStreams.add(stream);
      const isTableDeleted = !view;
      if (!isTableDeleted) stream.send(view.version, view);
      if (isTableDeleted || this.isStopping) stream.end();
    };
    // The stream stays open during a database outage. After any other failure it ends, so that the
    // client reconnects and gets an error response with the reason.
    const onFailure = (error: unknown): void => {
      if (!isDatabaseOutage(error)) stream?.end();
    };
    const stopWatching = valueOrThrow(await this.rooms.watch(id, token, onView, onFailure));

    await closed;
    stopWatching();
    if (stream) this.openStreams.delete(stream);
    // This tells Fastify to send nothing, even if the client left before the stream opened.
    return reply.hijack() as never;
  }
}
