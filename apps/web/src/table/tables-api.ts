import type { OfferedRule, RoomOptions, RoomView, RuleChoice } from '@arbitro/domain-uno';
import { httpGet, httpPost, type HttpHeaders } from '../http.js';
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

const fetchTable = (id: string, token: string | undefined): Promise<RoomView> =>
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

/** Sends a request that gives this browser a seat, and saves the seat's token. */
async function requestSeat(path: string, body: object): Promise<RoomView> {
  const { token, table } = await httpPost<{ token: string; table: RoomView }>(path, body);
  saveSeatToken(table.id, token);
  return table;
}

export const createTable = (options: NewTable): Promise<RoomView> =>
  requestSeat(TABLES_PATH, options);

export const joinTable = (id: string, name: string): Promise<RoomView> =>
  requestSeat(`${tablePath(id)}/seats`, { name, token: tokenForJoining(id) });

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
