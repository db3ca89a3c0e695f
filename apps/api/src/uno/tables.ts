// What the routes of tables share.
import type { FastifyRequest } from 'fastify';
import { Problem } from '../http/problems.js';

export const TABLES = '/v1/uno/tables';

type Request = Pick<FastifyRequest, 'headers'>;

/** `Seat-Token` leaves `Authorization` to a proxy in front, as does any scheme but Bearer. */
export const tokenIn = ({ headers }: Request): string | undefined =>
  (headers['seat-token'] as string | undefined) ??
  /^bearer(?: +|$)(.*)$/i.exec(headers.authorization ?? '')?.[1];

export function tokenOf(request: Request): string {
  const token = tokenIn(request);
  if (token !== undefined) return token;
  const ways = 'as Authorization: Bearer TOKEN, or Seat-Token: TOKEN';
  throw new Problem(401, 'bad-token', `this needs a seat's token, ${ways}`);
}

/** The last two are JSON that was sent as plain text. */
const BLANK: readonly unknown[] = [null, '', 'null', '{}'];

/** For a route that read no body in 1.0, whose clients may send one that says nothing. */
export async function allowBlankBody(request: { body: unknown }): Promise<void> {
  if (BLANK.includes(request.body)) request.body = {};
}

const SEAT = [{ seat: [] }, { seatToken: [] }];
const SECURITY = { anyone: [], seat: SEAT, either: [...SEAT, {}] };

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
