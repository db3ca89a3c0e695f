import type { RoomView } from '@arbitro/domain-uno';
import { useEffect, useState } from 'preact/hooks';
import { MAX_REMATCHES_FOLLOWED } from './rematch.js';
import { seatTokenFor } from './seat-tokens.js';
import { subscribeToTable } from './table-stream.js';
import type { TableSession } from './use-table-session.js';

type LiveRematch = Pick<TableSession, 'table' | 'receivedAt'>;

/** Follows the latest rematch of a finished table, as it looks from the user's seat. */
export function useLiveRematch(finished: RoomView): LiveRematch | undefined {
  const [live, setLive] = useState<LiveRematch>();
  // If the rematch has had rematches of its own, these are their ids, the latest last.
  const [laterIds, setLaterIds] = useState<readonly string[]>([]);
  const [token, setToken] = useState(() => seatTokenFor(finished.id));
  const id = laterIds.at(-1) ?? finished.rematch;
  useEffect(() => {
    if (!id) return;
    return subscribeToTable(id, token, {
      onTable(table) {
        if (table.rematch && laterIds.length + 1 < MAX_REMATCHES_FOLLOWED)
          setLaterIds([...laterIds, table.rematch]);
        else setLive({ table, receivedAt: performance.now() });
      },
      onDisconnect({ code }) {
        // The user has no seat in the rematch, so the page follows it as a spectator.
        if (code === 'bad-token') setToken(undefined);
      },
    });
  }, [id, token]);
  return live;
}
