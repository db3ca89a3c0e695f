import type { RoomView } from '@arbitro/domain-uno';
import { useEffect, useState } from 'preact/hooks';
import type { ApiError } from '../http.js';
import { saveTableSummary } from './recent-tables.js';
import { forgetSeat, hasPendingJoin, seatTokenFor } from './seat-tokens.js';
import { yourNameAt } from './table-queries.js';
import { subscribeToTable } from './table-stream.js';
import { recoverSeat } from './tables-api.js';

interface LiveTable {
  /** It is undefined while the table is loading, and if there is no such table. */
  readonly table?: RoomView;
  /** Why the table gets no updates at the moment. */
  readonly connectionError?: ApiError;
  /** True if the server has refused the token that this browser had for the table. */
  readonly wasTokenRefused: boolean;
  /** Takes a view from the answer to a request. An outdated view is ignored. */
  update(table: RoomView): void;
}

/**
 * Answers and streamed views can arrive out of order. If two views have the same version, a
 * player's view replaces a spectator's.
 */
function newerView(current: RoomView | undefined, next: RoomView): RoomView {
  if (!current || next.version > current.version) return next;
  return next.version === current.version && yourNameAt(next) ? next : current;
}

function hasNewerToken(id: string, token: string | undefined): boolean {
  const storedToken = seatTokenFor(id);
  return storedToken !== undefined && storedToken !== token;
}

/** Follows the table's stream. It connects again whenever this browser's seat changes. */
function useStreamedTable(id: string): LiveTable {
  const [table, setTable] = useState<RoomView>();
  const [connectionError, setConnectionError] = useState<ApiError>();
  const [wasTokenRefused, setWasTokenRefused] = useState(false);
  const isNotFound = connectionError?.code === 'table-not-found';
  const update = (next: RoomView): void => setTable((current) => newerView(current, next));

  useEffect(() => {
    if (isNotFound) return forgetSeat(id);
    let lastStreamedVersion: number | undefined;
    const token = seatTokenFor(id);
    return subscribeToTable(id, token, {
      onTable(next) {
        setConnectionError(undefined);
        if (yourNameAt(next)) setWasTokenRefused(false);
        // One stream never gets out of order. So if its first view is older than ours, or a later
        // view goes back, the table has been restored from a backup, and the view must be taken.
        const mayBeRestored =
          lastStreamedVersion === undefined || next.version <= lastStreamedVersion;
        if (mayBeRestored) setTable(next);
        else update(next);
        lastStreamedVersion = next.version;
      },
      onDisconnect(error) {
        lastStreamedVersion = undefined;
        // The user has lost their seat, so the next attempt connects as a spectator. If another tab
        // has stored a new token meanwhile, the next attempt uses that one.
        if (error.code === 'bad-token' && !hasNewerToken(id, token)) {
          forgetSeat(id);
          setWasTokenRefused(true);
        }
        setConnectionError(error);
      },
    });
  }, [id, seatTokenFor(id), isNotFound]);

  return { table: isNotFound ? undefined : table, connectionError, wasTokenRefused, update };
}

/**
 * A browser with no token for this table may still have a seat: from the match before a rematch, or
 * from a join whose answer was lost. This hook looks for that seat.
 */
function useSeatRecovery(id: string, live: LiveTable): { isFirstSearchRunning: boolean } {
  const { table, connectionError, update } = live;
  // Counting the searches makes each one end with a render, which reads the token that it saved.
  const [searchCount, setSearchCount] = useState(0);
  const isSpectator = table !== undefined && !connectionError && seatTokenFor(id) === undefined;
  // While a join is pending, any new player may be the user, so the search runs again.
  const playerCountWhileJoining =
    table && hasPendingJoin(id) ? table.players.length + (table.queue?.length ?? 0) : undefined;
  useEffect(() => {
    if (!isSpectator) return;
    void recoverSeat(id).then((playerView) => {
      if (playerView) update(playerView);
      setSearchCount((count) => count + 1);
    });
  }, [isSpectator, playerCountWhileJoining]);
  return { isFirstSearchRunning: isSpectator && searchCount === 0 };
}

/** Keeps a table up to date, as it looks from this browser's seat, or else to a spectator. */
export function useLiveTable(id: string): LiveTable {
  const live = useStreamedTable(id);
  const { table } = live;
  const { isFirstSearchRunning } = useSeatRecovery(id, live);
  useEffect(() => {
    if (table) saveTableSummary(table);
  }, [table?.status, table?.round, table?.players.length, table && yourNameAt(table)]);
  // The table stays hidden during that search, so that a player never sees the spectator's screen.
  return isFirstSearchRunning ? { ...live, table: undefined } : live;
}
