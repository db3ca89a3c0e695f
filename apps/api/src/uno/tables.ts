// What the routes of tables share.
import type { FastifyRequest } from 'fastify';
import { Problem } from '../http/problems.js';

export const TABLES = '/v1/uno/tables';

type Request = Pick<FastifyRequest, 'headers'>;

/** Another scheme is none of ours: a proxy in front may ask for a password. */
export const tokenIn = ({ headers }: Request): string | undefined =>
  /^bearer(?: +|$)(.*)$/i.exec(headers.authorization ?? '')?.[1];

export function tokenOf(request: Request): string {
  const token = tokenIn(request);
  if (token !== undefined) return token;
  throw new Problem(401, 'bad-token', "this needs a seat's token, as Authorization: Bearer TOKEN");
}

const SECURITY = { anyone: [], seat: [{ seat: [] }], either: [{ seat: [] }, {}] };

export const about = (
  operationId: string,
  summary: string,
  who: keyof typeof SECURITY,
): object => ({
  tags: ['Uno tables'],
  operationId,
  summary,
  security: SECURITY[who],
});
