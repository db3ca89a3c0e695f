// A token proves to the server that this browser has a seat at a table.
import { randomId } from '../random-id.js';
import { storedByTable } from './stored-by-table.js';

const MAX_CANDIDATE_TOKENS = 10;

const isToken = (token: string): boolean => typeof token === 'string';

const seatTokens = storedByTable('arbitro.seats.1', isToken);
/** The tokens of requests to join that the server has not answered. */
const pendingJoins = storedByTable('arbitro.joins.1', isToken);

export const seatTokenFor = (id: string): string | undefined => seatTokens.get(id);

/** Returns the ids of the tables where this browser has a seat, the latest first. */
export const tablesWithSeat = (): string[] => [...seatTokens.all().keys()];

export function saveSeatToken(id: string, token: string): void {
  seatTokens.set(id, token);
  pendingJoins.delete(id);
}

export function forgetSeat(id: string): void {
  seatTokens.delete(id);
  pendingJoins.delete(id);
}

export const hasPendingJoin = (id: string): boolean => pendingJoins.get(id) !== undefined;

/**
 * The page makes this token and stores it before sending, so a lost answer cannot lose the seat.
 */
export function tokenForJoining(id: string): string {
  const token = pendingJoins.get(id) ?? `${randomId()}-${randomId()}`;
  pendingJoins.set(id, token);
  return token;
}

/**
 * Returns the tokens that may have a seat at this table: that of a pending join, and then those of
 * other tables, because a rematch keeps the tokens of the match before it.
 */
export function candidateTokensFor(id: string): string[] {
  const tokens = [...seatTokens.all().values()];
  const pendingToken = pendingJoins.get(id);
  if (pendingToken !== undefined) tokens.unshift(pendingToken);
  return [...new Set(tokens)].slice(0, MAX_CANDIDATE_TOKENS);
}
