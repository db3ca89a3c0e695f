// A finished table names its rematch, which may have a rematch of its own. A seat's token works at
// all of them.
import type { RoomView } from '@arbitro/domain-uno';
import { httpPost, type ApiError } from '../http.js';
import { goTo } from '../route.js';
import { saveSeatToken, seatTokenFor } from './seat-tokens.js';
import { storedByTable } from './stored-by-table.js';
import { fetchTable, seatHeader, tablePath } from './tables-api.js';

/** The page follows a chain of rematches this far. The user can go on from the last of them. */
export const MAX_REMATCHES_FOLLOWED = 50;

/** For each finished table, the id of the rematch to which the user went from there. */
const joinedRematches = storedByTable<string>(
  'arbitro.rematches.1',
  (id) => typeof id === 'string',
);

export const hasJoinedRematchOf = (id: string): boolean => joinedRematches.get(id) !== undefined;

/** Follows the chain of rematches, and returns the table whose rematch is the latest one. */
async function tableBeforeLatestRematch(finished: RoomView): Promise<RoomView> {
  let table = finished;
  for (let count = 1; count < MAX_REMATCHES_FOLLOWED && table.rematch; count++) {
    // A rematch is named just before it is created, so it may not be found yet.
    const next = await fetchTable(table.rematch).catch(() => undefined);
    if (!next?.rematch) break;
    table = next;
  }
  return table;
}

/** Returns the id of a table's rematch. The server creates the rematch if there is none yet. */
async function requestRematch(
  table: RoomView,
  token: string | undefined,
  deal: boolean,
): Promise<string> {
  try {
    const path = `${tablePath(table.id)}/rematch`;
    return (await httpPost<RoomView>(path, { deal }, seatHeader(token))).id;
  } catch (error) {
    // The host has removed this player. The screen of the rematch will tell them so.
    if ((error as ApiError).code === 'bad-token' && table.rematch) return table.rematch;
    throw error;
  }
}

/** Starts a rematch, or joins the latest one. Without `deal`, a new table opens in its lobby. */
export async function goToRematch(finished: RoomView, { deal }: { deal: boolean }): Promise<void> {
  const token = seatTokenFor(finished.id);
  const previous = await tableBeforeLatestRematch(finished);
  // A spectator can watch the rematch, or ask for a seat there.
  if (!token && previous.rematch) return goTo({ screen: 'table', id: previous.rematch });
  const id = await requestRematch(previous, token, deal);
  // The user may have joined the rematch by its link, and then has another token there.
  if (token && !seatTokenFor(id)) saveSeatToken(id, token);
  joinedRematches.set(finished.id, id);
  goTo({ screen: 'table', id });
}
