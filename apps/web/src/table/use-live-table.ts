import type { RoomView } from '@arbitro/domain-uno';
import { useEffect, useState } from 'preact/hooks';
import type { ApiError } from '../http.js';
import { findSeat } from './api.js';
import { isJoining, keepSeat, noteTable, tokenAt } from './seats.js';
import { watchTable } from './watch.js';

interface LiveTable {
  readonly table?: RoomView;
  /** Why the table is not being followed, for now. */
  readonly loss?: ApiError;
  /** Takes the answer to a request. */
  show(table: RoomView): void;
}

/** One table on the server, followed live from this browser's seat, or else as a spectator. */
export function useLiveTable(id: string): LiveTable {
  const [table, setTable] = useState<RoomView>();
  const [loss, setLoss] = useState<ApiError>();
  const isGone = loss?.code === 'table-not-found';

  // Answers and events may overtake each other. A seat's view replaces a spectator's.
  const show = (next: RoomView): void =>
    setTable((shown) =>
      !shown || next.version > shown.version || (next.version === shown.version && next.you)
        ? next
        : shown,
    );

  useEffect(() => {
    if (isGone) return keepSeat(id);
    let heard = 0;
    return watchTable(id, {
      onTable(next) {
        setLoss(undefined);
        // A stream keeps its order, so one that starts lower or goes back tells of a restored table.
        if (heard === 0 || next.version <= heard) setTable(next);
        else show(next);
        heard = next.version;
      },
      onLoss(error) {
        heard = 0;
        // The host has emptied the seat, so the next try is a spectator's.
        if (error.code === 'bad-token') keepSeat(id);
        setLoss(error);
      },
    });
  }, [id, tokenAt(id), isGone]);

  // A spectator may hold a seat after all: from the match before, or from an unanswered join.
  const [searches, setSearches] = useState(0);
  const isStranger = table !== undefined && !loss && tokenAt(id) === undefined;
  useEffect(() => {
    if (!isStranger) return;
    void findSeat(id).then((seated) => {
      if (seated) show(seated);
      setSearches((count) => count + 1);
    });
  }, [isStranger, isJoining(id) && table?.players.length]);

  useEffect(
    () => table && noteTable(table),
    [table?.status, table?.round, table?.players.length, table?.you?.name],
  );

  return { table: isGone || (isStranger && searches === 0) ? undefined : table, loss, show };
}
