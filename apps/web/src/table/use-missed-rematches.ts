import type { RoomView } from '@arbitro/domain-uno';
import { useEffect, useState } from 'preact/hooks';
import { tablesFinishedSince, type TableSummary } from './recent-tables.js';
import { hasJoinedRematchOf } from './rematch.js';
import { seatTokenFor } from './seat-tokens.js';
import { fetchTable } from './tables-api.js';

const MAX_TABLES_CHECKED = 3;
const MAX_AGE_MS = 7 * 24 * 60 * 60 * 1000;
const CHECK_EVERY_MS = 10_000;

interface MissedRematch {
  /** The table before the rematch. */
  readonly finished: RoomView;
  readonly summary: TableSummary;
}

/** Only finished tables are fetched, because fetching a rematch would make its clock run. */
async function findMissedRematches(): Promise<MissedRematch[]> {
  const checks = tablesFinishedSince(Date.now() - MAX_AGE_MS)
    .filter(({ id }) => !hasJoinedRematchOf(id))
    .slice(0, MAX_TABLES_CHECKED)
    .map(async ({ id, summary }) => {
      const finished = await fetchTable(id).catch(() => undefined);
      return finished?.rematch && !seatTokenFor(finished.rematch) ? [{ finished, summary }] : [];
    });
  return (await Promise.all(checks)).flat();
}

/** Returns the rematches that friends have started, and that the user has not opened yet. */
export function useMissedRematches(): readonly MissedRematch[] {
  const [rematches, setRematches] = useState<readonly MissedRematch[]>([]);
  useEffect(() => {
    function check(): void {
      if (!document.hidden) void findMissedRematches().then(setRematches);
    }
    check();
    const timer = setInterval(check, CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return rematches;
}
