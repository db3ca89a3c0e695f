// The response "201 Created", and its Location header.
import type { FastifyReply } from 'fastify';

/** Adds the Location header to the schema of a response. */
export const withLocationHeader = <Schema extends object>(schema: Schema): Schema => ({
  ...schema,
  headers: { Location: { type: 'string', description: 'The path of what was made' } },
});

/**
 * A prefix may hold only plain path segments, so that it cannot make the Location name another
 * host.
 */
const SAFE_PREFIX = /^((?:\/[\w.~%@-]+)+)\/?$/;

/**
 * Sends a 201 with the path of the new resource. If a proxy says that it removed a prefix from the
 * request's path, that prefix is put back. The type `never` lets any route return the result.
 */
export function sendCreated(reply: FastifyReply, path: string, body: object): never {
  const prefix = SAFE_PREFIX.exec(`${reply.request.headers['x-forwarded-prefix']}`)?.[1] ?? '';
  return reply
    .code(201)
    .header('location', prefix + path)
    .send(body) as never;
}
