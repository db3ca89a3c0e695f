// Each of these functions asks the server for a table, and then goes to that table's screen.
import type { RoomView } from '@arbitro/domain-uno';
import { ApiError } from '../http.js';
import { goTo } from '../route.js';
import { storedPlayerName } from './player-name.js';
import { saveSeatToken, seatTokenFor } from './seat-tokens.js';
import { createTable, postToTable, type NewTable } from './tables-api.js';

const DEFAULT_BOT_COUNT = 3;

export async function startMatchWithFriends(options: NewTable): Promise<void> {
  const { id } = await createTable(options);
  goTo({ screen: 'table', id });
}

export async function startMatchWithBots(options?: NewTable): Promise<void> {
  const name = options?.name.trim() || storedPlayerName.get() || 'Player';
  const { id } = await createTable({ bots: DEFAULT_BOT_COUNT, ...options, name });
  // A failed deal is ignored, because the table's lobby has a button to deal.
  await postToTable(id, 'deal').catch(() => {});
  goTo({ screen: 'table', id });
}

/** Starts a rematch, or joins it if it exists. Without `deal`, the new table opens in its lobby. */
export async function startRematch(table: RoomView, { deal }: { deal: boolean }): Promise<void> {
  try {
    const { id } = await postToTable(table.id, 'rematch', { deal });
    saveSeatToken(id, seatTokenFor(table.id)!);
    goTo({ screen: 'table', id });
  } catch (error) {
    // If the host has removed this player from the new table, they can still join or watch there.
    const wasRemoved = error instanceof ApiError && error.code === 'bad-token';
    if (!wasRemoved || !table.rematch) throw error;
    goTo({ screen: 'table', id: table.rematch });
  }
}
