// Every error leaves as RFC 9457 problem details, with a stable code.
import { DatabaseError } from '@arbitro/adapters/sql';
import type { RefusalCode, Result } from '@arbitro/domain-capoccione';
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
    readonly line?: number,
  ) {
    super(detail);
  }

  toJSON(): object {
    const { status, code, message: detail, line } = this;
    return { type: 'about:blank', title: STATUS_CODES[status], status, code, detail, line };
  }
}

const REFUSAL_STATUS: Partial<Record<RefusalCode, number>> = {
  'hints-off': 403,
  'game-not-found': 404,
  'game-over': 409,
  'game-not-over': 409,
};

/** The value of a result; a refusal is thrown as its problem. */
export function accepted<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  const { code, message } = result.refusal;
  throw new Problem(REFUSAL_STATUS[code] ?? 422, code, message);
}

const malformed = (detail: string): Problem => new Problem(400, 'malformed-request', detail);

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
  if (error instanceof DatabaseError) {
    request.log.error(error.message);
    return new Problem(
      503,
      'database-unavailable',
      'the database is not answering; try again shortly',
    );
  }
  const { statusCode = 500 } = error;
  if (statusCode === 413) {
    return new Problem(
      413,
      'body-too-large',
      `the body may hold at most ${request.routeOptions.bodyLimit} bytes`,
    );
  }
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
