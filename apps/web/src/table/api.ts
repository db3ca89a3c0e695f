import { RULE_NAMES } from '@arbitro/domain-uno';
import type { OfferedRule, RoomOptions, RoomView, RuleChoice } from '@arbitro/domain-uno';
import { goTo } from '../route.js';
import { call } from '../server.js';
import { keepSeat, playerName, tokenAt } from './seats.js';

const TABLES = 'v1/uno/tables';

export type NewTable = { name: string } & RuleChoice & Omit<RoomOptions, 'rules'>;

export const pathOf = (id: string, route: string): string =>
  `${TABLES}/${encodeURIComponent(id)}/${route}`;

/** `Authorization` is left to a proxy that asks for a password. */
export function seatHeader(id: string): Record<string, string> {
  const token = tokenAt(id);
  return token ? { 'seat-token': token } : {};
}

async function sit(path: string, body: { name: string }): Promise<RoomView> {
  const { token, table } = await call<{ token: string; table: RoomView }>(path, body);
  keepSeat(table.id, token);
  return table;
}

export const openTable = (options: NewTable): Promise<RoomView> => sit(TABLES, options);

export const joinTable = (id: string, name: string): Promise<RoomView> =>
  sit(pathOf(id, 'seats'), { name });

export const post = (id: string, route: string, body = {}, headers = {}): Promise<RoomView> =>
  call(pathOf(id, route), body, { ...seatHeader(id), ...headers });

/** The rules that the server knows and this page does not. */
export async function fetchOwnRules(): Promise<OfferedRule[]> {
  const { rules } = await call<{ rules: OfferedRule[] }>('v1/uno/rules');
  return rules.filter(({ name }) => !RULE_NAMES.includes(name));
}

export const fetchLog = (id: string): Promise<string> => call(pathOf(id, 'log'));

export async function playBots(): Promise<void> {
  const { id } = await openTable({ name: playerName.get() || 'Player', bots: 3 });
  // If this fails, the table's own screen offers the deal.
  await post(id, 'deal').catch(() => {});
  goTo({ screen: 'table', id });
}
