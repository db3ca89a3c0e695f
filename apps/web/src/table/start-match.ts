// Each of these functions asks the server for a table, and then goes to that table's screen.
import { goTo } from '../route.js';
import { storedPlayerName } from './player-name.js';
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
