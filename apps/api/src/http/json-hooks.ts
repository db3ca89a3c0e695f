import type { FastifyRequest } from 'fastify';
import { inject, injectable, optional } from 'inversify';
import type { DatabaseMaintenance } from '../database-maintenance.js';
import { Api } from '../identifiers.js';
import type { App } from './app.js';
import { unquoteIdempotencyKey } from './idempotency-key.js';

function hasNoBody({ headers }: FastifyRequest): boolean {
  const { 'content-length': length = '0', 'transfer-encoding': transferEncoding } = headers;
  return length === '0' && !transferEncoding;
}

/** The hooks that the JSON routes of Capoccione's games and Uno's tables share. */
@injectable()
export class JsonHooks {
  constructor(
    @inject(Api.DatabaseMaintenance) @optional() private readonly database?: DatabaseMaintenance,
  ) {}

  addTo(app: App): void {
    const { database } = this;
    app.addHook('onRequest', (request, reply, done) => {
      reply.header('cache-control', 'no-store');
      // Many clients send a content type even without a body, and Fastify would refuse that.
      if (hasNoBody(request)) delete request.headers['content-type'];
      done();
    });
    app.addHook('preValidation', (request, _reply, done) => {
      if (request.body === undefined) request.body = {};
      unquoteIdempotencyKey(request.headers);
      done();
    });
    if (database) {
      app.addHook('preHandler', (_request, _reply, done) => {
        // `done` runs the route's handler, so all the queries of a request share one deadline.
        void database.inTime(async () => done());
      });
    }
  }
}
