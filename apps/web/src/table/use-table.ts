import type { RoomView } from '@arbitro/domain-uno';
import { useEffect, useState } from 'preact/hooks';
import type { ApiError } from '../server.js';
import { useRequest, type Request } from '../use-request.js';
import { joinTable, post } from './api.js';
import { keepSeat, playerName, tokenAt } from './seats.js';
import { watchTable } from './watch.js';

export interface Sitting {
  readonly table: RoomView;
  readonly request: Request;
  join(name: string): void;
  /** Posts to one of the table's routes. */
  ask(route: string, body?: object): void;
  act(action: string): void;
}

/** One table on the server, followed live; `loss` says why it is not, for now. */
export function useTable(id: string): { sitting?: Sitting; loss?: ApiError } {
  const [table, setTable] = useState<RoomView>();
  const [loss, setLoss] = useState<ApiError>();
  const request = useRequest();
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
  useEffect(request.forget, [table?.turn, table?.status]);

  if (!table || isGone) return { loss };
  const send = (work: () => Promise<RoomView>): void => void request.run(() => work().then(show));
  const sitting: Sitting = {
    table,
    request,
    join: (name) =>
      send(() => joinTable(id, name).then((seated) => (playerName.set(name), seated))),
    ask: (route, body) => send(() => post(id, route, body)),
    // The same choice at the same moment of the match is a retry, and acts once.
    act: (action) =>
      send(() => {
        const key = `${table.version} ${table.you!.actions.indexOf(action)}`;
        return post(id, 'actions', { action }, { 'idempotency-key': key });
      }),
  };
  return { sitting, loss };
}
