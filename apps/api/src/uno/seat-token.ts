import type { FastifyRequest } from 'fastify';
import { Problem } from '../http/problem.js';

type Request = Pick<FastifyRequest, 'headers'>;

const BEARER_TOKEN = /^bearer(?: +|$)(.*)$/i;

/**
 * Returns the seat's token, or undefined for a spectator. A proxy may need `Authorization` for its
 * own login. So `Seat-Token` comes first, and any scheme other than Bearer is ignored.
 */
export function findSeatToken({ headers }: Request): string | undefined {
  const seatToken = headers['seat-token'] as string | undefined;
  return seatToken ?? BEARER_TOKEN.exec(headers.authorization ?? '')?.[1];
}

export function requireSeatToken(request: Request): string {
  const token = findSeatToken(request);
  if (token !== undefined) return token;
  throw new Problem(
    401,
    'bad-token',
    "this needs a seat's token, as Authorization: Bearer TOKEN, or Seat-Token: TOKEN",
  );
}
