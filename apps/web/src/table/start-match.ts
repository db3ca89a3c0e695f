import { storedPlayerName } from './player-name.js';
import { createTable, postToTable, type NewTable } from './tables-api.js';

const DEFAULT_BOT_COUNT = 3;

/** Opens a table with bots and deals its first round. Returns the table's id. */
export async function startMatchWithBots(options?: NewTable): Promise<{ id: string }> {
  const name = options?.name.trim() || storedPlayerName.get() || 'Player';
  const { id } = await createTable({ bots: DEFAULT_BOT_COUNT, ...options, name });
  // A failed deal is ignored, because the table's lobby has a button to deal.
  await postToTable(id, 'deal').catch(() => {});
  return { id };
}
