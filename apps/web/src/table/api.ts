import type { OfferedRule, RoomOptions, RoomView, RuleChoice } from '@arbitro/domain-uno';
import { goTo } from '../route.js';
import { ApiError, httpGet, httpPost } from '../http.js';
import { keepSeat, likelyTokens, playerName, tokenAt, tokenToJoin } from './seats.js';

const TABLES = 'v1/uno/tables';

export type NewTable = { name: string } & RuleChoice & Omit<RoomOptions, 'rules'>;

export const pathOf = (id: string, route?: string): string =>
  `${TABLES}/${encodeURIComponent(id)}${route ? `/${route}` : ''}`;

/** `Authorization` is left to a proxy that asks for a password. */
export const seatHeader = (id: string, token = tokenAt(id)): Record<string, string> =>
  token ? { 'seat-token': token } : {};

const fetchTable = (id: string, token?: string): Promise<RoomView> =>
  httpGet(pathOf(id), seatHeader(id, token));

export const post = (id: string, route: string, body = {}, headers = {}): Promise<RoomView> =>
  httpPost(pathOf(id, route), body, { ...seatHeader(id), ...headers });

async function sit(path: string, body: object): Promise<RoomView> {
  const { token, table } = await httpPost<{ token: string; table: RoomView }>(path, body);
  keepSeat(table.id, token);
  return table;
}

export const openTable = (options: NewTable): Promise<RoomView> => sit(TABLES, options);

export const joinTable = (id: string, name: string): Promise<RoomView> =>
  sit(pathOf(id, 'seats'), { name, token: tokenToJoin(id) });

/** The view from a seat that this browser holds here without knowing it, if there is one. */
export const findSeat = (id: string): Promise<RoomView | undefined> =>
  Promise.any(
    likelyTokens(id).map(async (token) => {
      const table = await fetchTable(id, token);
      keepSeat(id, token);
      return table;
    }),
  ).catch(() => undefined);

/** Starts the round after this one. That another player was quicker is no failure. */
export const dealAfter = ({ id, round }: RoomView): Promise<RoomView> =>
  post(id, 'deal').catch(async (error: unknown) => {
    const now = await fetchTable(id);
    if (now.round > round) return now;
    throw error;
  });

export async function rematch({ id, rematch: known }: RoomView, deal: boolean): Promise<void> {
  try {
    const next = await post(id, 'rematch', { deal });
    keepSeat(next.id, tokenAt(id));
    goTo({ screen: 'table', id: next.id });
  } catch (error) {
    // The host has emptied this seat at the new table, which may still be joined or watched.
    if (!known || !(error instanceof ApiError) || error.code !== 'bad-token') throw error;
    goTo({ screen: 'table', id: known });
  }
}

export const fetchRules = async (): Promise<OfferedRule[]> =>
  (await httpGet<{ rules: OfferedRule[] }>('v1/uno/rules')).rules;

export const fetchLog = (id: string): Promise<string> => httpGet(pathOf(id, 'log'));

export async function playBots(options?: NewTable): Promise<void> {
  const name = options?.name.trim() || playerName.get() || 'Player';
  const { id } = await openTable({ bots: 3, ...options, name });
  // If this fails, the table's own screen offers the deal.
  await post(id, 'deal').catch(() => {});
  goTo({ screen: 'table', id });
}
