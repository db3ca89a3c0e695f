// What the routes of both stored games share.
import type { FastifyReply } from 'fastify';
import { inject, injectable, optional } from 'inversify';
import { Type } from 'typebox';
import type { Database } from '../database.js';
import { Api } from '../identifiers.js';
import type { App } from './app.js';

@injectable()
export class JsonApi {
  constructor(@inject(Api.Database) @optional() private readonly database?: Database) {}

  /** Makes a missing body an empty one, and gives each request one deadline for all its queries. */
  serve(app: App): void {
    const { database } = this;
    app.addHook('onRequest', (request, reply, done) => {
      reply.header('cache-control', 'no-store');
      // Many clients name a content type for a body that they do not send.
      const { 'content-length': length = '0', 'transfer-encoding': chunked } = request.headers;
      if (length === '0' && !chunked) delete request.headers['content-type'];
      done();
    });
    app.addHook('preValidation', (request, _, done) => {
      if (request.body === undefined) request.body = {};
      // The IETF's draft quotes a key, and most clients do not.
      const [, quoted] =
        /^"((?:[^"\\]|\\["\\])+)"$/.exec(`${request.headers['idempotency-key']}`) ?? [];
      if (quoted) request.headers['idempotency-key'] = quoted.replace(/\\(.)/g, '$1');
      done();
    });
    if (database)
      app.addHook('preHandler', (_, __, done) => void database.inTime(async () => done()));
  }
}

export const KeyHeader = Type.Object({
  'idempotency-key': Type.Optional(
    Type.String({
      minLength: 1,
      maxLength: 255,
      description: 'Repeat it with a retry, and the request counts once',
    }),
  ),
});

/** A 201 answer's schema, with the header that names what was made. */
export const created = <Schema extends object>(schema: Schema): Schema => ({
  ...schema,
  headers: { Location: { type: 'string', description: 'The path of what was made' } },
});

/** Segments of plain characters: nothing that could make a path into another host's address. */
const PREFIX = /^((?:\/[\w.~%@-]+)+)\/?$/;

/** Answers 201 for what was made at this path, under the prefix that a proxy says it has removed. */
export function sendCreated(reply: FastifyReply, path: string, body: object): never {
  const [, prefix = ''] = PREFIX.exec(`${reply.request.headers['x-forwarded-prefix']}`) ?? [];
  return reply
    .code(201)
    .header('location', prefix + path)
    .send(body) as never;
}
