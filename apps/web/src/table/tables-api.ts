import type { OfferedRule, RoomOptions, RoomView, RuleChoice } from '@arbitro/domain-uno';
import { ApiError, httpGet, httpPost, type HttpHeaders } from '../http.js';
import { candidateTokensFor, saveSeatToken, seatTokenFor, tokenForJoining } from './seat-tokens.js';

const TABLES_PATH = 'v1/uno/tables';

/** `name` is the name of the host. */
export type NewTable = { name: string } & RuleChoice & Omit<RoomOptions, 'rules'>;

export const tablePath = (id: string): string => `${TABLES_PATH}/${encodeURIComponent(id)}`;

/**
 * The token does not go in `Authorization`, because a proxy may need that header for a password.
 */
export const seatHeader = (token: string | undefined): HttpHeaders =>
  token ? { 'seat-token': token } : {};

export const fetchTable = (id: string, token?: string): Promise<RoomView> =>
  httpGet(tablePath(id), seatHeader(token));

/** Posts to one of a table's routes, from this browser's seat. */
export function postToTable(
  id: string,
  route: string,
  body: object = {},
  headers: HttpHeaders = {},
): Promise<RoomView> {
  const allHeaders = { ...seatHeader(seatTokenFor(id)), ...headers };
  return httpPost(`${tablePath(id)}/${route}`, body, allHeaders);
}

/** The server's own message about a bad name is written for someone who mends a log. */
function explainBadName(error: ApiError): never {
  if (error.code !== 'bad-name') throw error;
  throw new ApiError('That name cannot be used. Try one word, such as Ada.', error.code);
}

/** Sends a request that gives this browser a seat, and saves the seat's token. */
async function requestSeat(path: string, body: object): Promise<RoomView> {
  const { token, table } = await httpPost<{ token: string; table: RoomView }>(path, body).catch(
    explainBadName,
  );
  saveSeatToken(table.id, token);
  return table;
}

export const createTable = (options: NewTable): Promise<RoomView> =>
  requestSeat(TABLES_PATH, options);

/** Takes a seat, or a place in the queue if the table has been dealt. */
export async function joinTable(
  { id, status, latecomers }: RoomView,
  name: string,
): Promise<RoomView> {
  const body = { name, token: tokenForJoining(id) };
  const joinQueue = (): Promise<RoomView> => requestSeat(`${tablePath(id)}/queue`, body);
  if (status !== 'waiting') return joinQueue();
  try {
    return await requestSeat(`${tablePath(id)}/seats`, body);
  } catch (error) {
    // The host may have dealt while the request was on its way.
    if (latecomers && (error as ApiError).code === 'already-dealt') return joinQueue();
    throw error;
  }
}

/** Tries this browser's other tokens at a table. If one has a seat, it returns that seat's view. */
export function recoverSeat(id: string): Promise<RoomView | undefined> {
  async function tryToken(token: string): Promise<RoomView> {
    const table = await fetchTable(id, token);
    saveSeatToken(id, token);
    return table;
  }
  return Promise.any(candidateTokensFor(id).map(tryToken)).catch(() => undefined);
}

/** Deals the round after this one. It also succeeds if another player has just dealt that round. */
export async function dealNextRound({ id, round }: RoomView): Promise<RoomView> {
  try {
    return await postToTable(id, 'deal');
  } catch (error) {
    const current = await fetchTable(id, seatTokenFor(id));
    if (current.round > round) return current;
    throw error;
  }
}

export async function fetchRules(): Promise<OfferedRule[]> {
  const { rules } = await httpGet<{ rules: OfferedRule[] }>('v1/uno/rules');
  return rules;
}

export const fetchLog = (id: string): Promise<string> => httpGet(`${tablePath(id)}/log`);
