// Every error leaves as RFC 9457 problem details, with a stable code.
import { DatabaseError } from '@arbitro/adapters/sql';
import { RuleError } from '@arbitro/domain-uno';
import type {
  FastifyError,
  FastifyReply,
  FastifyRequest,
  FastifySchemaValidationError,
} from 'fastify';
import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';

export const PROBLEM_TYPE = 'application/problem+json';

export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    private readonly more: { readonly line?: number; readonly rule?: string } = {},
  ) {
    super(detail);
  }

  toJSON(): object {
    const { status, code, message: detail, more } = this;
    return { type: 'about:blank', title: STATUS_CODES[status], status, code, detail, ...more };
  }
}

export const malformed = (detail: string): Problem => new Problem(400, 'malformed-request', detail);

export const tooLarge = (limit: number): Problem =>
  new Problem(413, 'body-too-large', `the body may hold at most ${limit} bytes`);

export const busy = (cause: string): Problem =>
  new Problem(503, 'busy', `${cause}; try again shortly`);

export function schemaProblem([error]: FastifySchemaValidationError[], part: string): Problem {
  const { additionalProperty, allowedValues } = error!.params as {
    additionalProperty?: string;
    allowedValues?: string[];
  };
  const place = part + error!.instancePath;
  if (additionalProperty !== undefined)
    return malformed(`${place} has the unknown field "${additionalProperty}"`);
  return malformed(
    `${place} ${allowedValues ? `must be one of ${allowedValues.join(', ')}` : error!.message}`,
  );
}

function toProblem(error: FastifyError, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof RuleError) {
    request.log.error(error.message);
    return new Problem(error.code === 'no-way-on' ? 409 : 500, error.code, error.message);
  }
  if (error instanceof DatabaseError) {
    request.log.error(error.message);
    if (error.code === 'damaged')
      return new Problem(
        500,
        'database-damaged',
        'what the database holds of this is damaged; trying again will not help',
      );
    return new Problem(
      503,
      'database-unavailable',
      'the database is not answering, or cannot be written; try again shortly',
    );
  }
  const { statusCode = 500 } = error;
  if (statusCode === 413) return tooLarge(request.routeOptions.bodyLimit);
  if (statusCode === 415)
    return malformed('the body must be JSON, with Content-Type: application/json');
  if (statusCode === 414) return new Problem(404, 'not-found', 'nothing has so long an id');
  if (statusCode < 500) return malformed(error.message);
  request.log.error({ stack: error.stack }, 'unexpected error');
  return new Problem(500, 'internal-error', 'the server failed; its log says why');
}

export function sendProblem(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const problem = toProblem(error, request);
  if (problem.status === 503) reply.header('retry-after', 1);
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer realm="arbitro"');
  reply.code(problem.status).type(PROBLEM_TYPE).send(JSON.stringify(problem));
}

/** Answers what is not even HTTP, where there is only a socket to write to. */
export function refuseConnection(error: { code?: string }, socket: Duplex): void {
  const body = JSON.stringify(
    malformed(`the request is not valid HTTP, or came too slowly (${error.code})`),
  );
  const head = `HTTP/1.1 400 Bad Request\r\nContent-Type: ${PROBLEM_TYPE}\r\nContent-Length: ${body.length}`;
  if (socket.writable) socket.write(`${head}\r\nConnection: close\r\n\r\n${body}`);
  socket.destroy();
}
