// Fastify calls these handlers. They turn every kind of error into a Problem.
import { DatabaseError } from '@arbitro/adapters/sql';
import { RuleError } from '@arbitro/domain-uno';
import type {
  FastifyError,
  FastifyReply,
  FastifyRequest,
  FastifySchemaValidationError,
} from 'fastify';
import type { Duplex } from 'node:stream';
import { bodyTooLarge, malformedRequest, Problem, PROBLEM_CONTENT_TYPE } from './problem.js';

/** Describes the first way in which a part of a request, such as its body, breaks its schema. */
export function validationProblem(errors: FastifySchemaValidationError[], part: string): Problem {
  const { params, instancePath, message } = errors[0]!;
  const { additionalProperty, allowedValues } = params as {
    additionalProperty?: string;
    allowedValues?: string[];
  };
  const place = part + instancePath;
  if (additionalProperty !== undefined)
    return malformedRequest(`${place} has the unknown field "${additionalProperty}"`);
  if (allowedValues) return malformedRequest(`${place} must be one of ${allowedValues.join(', ')}`);
  return malformedRequest(`${place} ${message}`);
}

/** The error's own message describes the database, so it goes only to the log. */
function databaseProblem({ code }: DatabaseError): Problem {
  if (code === 'damaged')
    return new Problem(
      500,
      'database-damaged',
      'the stored game is damaged; trying again will not help',
    );
  return new Problem(
    503,
    'database-unavailable',
    'the database is not answering, or cannot be written; try again shortly',
  );
}

/** Also logs the errors that are not the client's fault. */
function toProblem(error: FastifyError, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof RuleError) {
    request.log.error(error.message);
    return new Problem(error.code === 'no-way-on' ? 409 : 500, error.code, error.publicMessage);
  }
  if (error instanceof DatabaseError) {
    request.log.error(error.message);
    return databaseProblem(error);
  }
  // Fastify's own errors have a status code.
  const { statusCode = 500 } = error;
  if (statusCode === 413) return bodyTooLarge(request.routeOptions.bodyLimit);
  if (statusCode === 414)
    return new Problem(404, 'not-found', 'this id is too long to belong to anything');
  if (statusCode === 415)
    return malformedRequest('the body must be JSON, with Content-Type: application/json');
  if (statusCode < 500) return malformedRequest(error.message);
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
  reply.code(problem.status).type(PROBLEM_CONTENT_TYPE).send(JSON.stringify(problem));
}

/**
 * Answers a request that is not valid HTTP. Fastify has no reply object for it, only the socket.
 */
export function refuseConnection(error: { code?: string }, socket: Duplex): void {
  const body = JSON.stringify(
    malformedRequest(`the request is not valid HTTP, or came too slowly (${error.code})`),
  );
  const lines = [
    'HTTP/1.1 400 Bad Request',
    `Content-Type: ${PROBLEM_CONTENT_TYPE}`,
    `Content-Length: ${body.length}`,
    'Connection: close',
    '',
    body,
  ];
  if (socket.writable) socket.write(lines.join('\r\n'));
  socket.destroy();
}
