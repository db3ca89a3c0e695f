import type { ListedChoice, RoomView } from '@arbitro/domain-uno';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ApiError } from '../http.js';
import { extendDoubleTapGuard } from '../double-tap.js';
import { joinTable, post } from './api.js';
import { playerName } from './seats.js';
import { useLiveTable } from './use-live-table.js';

export interface Sitting {
  readonly table: RoomView;
  /** When this view came, by `performance.now()`. Its waits count from then. */
  readonly heardAt: number;
  /** The actions that have been sent, and not yet answered. */
  readonly sent: readonly string[];
  readonly isBusy: boolean;
  readonly error: string;
  /** Does nothing while other such work is under way. Resolves to whether it worked. */
  run(work: () => Promise<RoomView | void>): Promise<boolean>;
  join(name: string): void;
  /** Posts to one of the table's routes. */
  ask(route: string, body?: object): void;
  act(choice: ListedChoice): void;
}

/**
 * A lane takes one request at a time. A call or a catch is a race, and so waits for nothing else.
 * A move waits only until the last one shows, which on a slow link is before its answer.
 */
const laneOf = ({ kind, action }: ListedChoice, { turn, you }: RoomView): string =>
  kind === 'uno' || kind === 'caught' ? action : `${turn} ${you!.hand}`;

/** A table, and what its player can ask of it. */
export function useTable(id: string): { sitting?: Sitting; loss?: ApiError } {
  const { table, loss, show } = useLiveTable(id);
  const heardAt = useMemo(() => performance.now(), [table]);
  const { current: lanes } = useRef(new Map<string, string>());
  const [{ error }, setOutcome] = useState({ error: '' });
  useEffect(
    () => void (error && setOutcome({ error: '' })),
    [table?.turn, table?.status, table?.you?.name],
  );
  if (!table) return { loss };

  async function run(
    work: () => Promise<RoomView | void>,
    lane = '',
    action = '',
  ): Promise<boolean> {
    if (lanes.has(lane)) return false;
    lanes.set(lane, action);
    setOutcome({ error: '' });
    const failure = await work().then(
      (next) => void (next && show(next)),
      ({ message }: Error) => message,
    );
    lanes.delete(lane);
    extendDoubleTapGuard();
    setOutcome((last) => ({ error: failure ?? last.error }));
    return failure === undefined;
  }
  // The same request at the same moment of the match is a retry, and counts once.
  const send = (route: string, body: object | undefined, what: unknown): Promise<RoomView> =>
    post(id, route, body, { 'idempotency-key': `${table.version} ${what}` });

  const sitting: Sitting = {
    table,
    heardAt,
    sent: [...lanes.values()],
    isBusy: lanes.size > 0,
    error,
    run,
    join: (name) =>
      void run(() => joinTable(id, name).then((seated) => (playerName.set(name), seated))),
    ask: (route, body) => void run(() => send(route, body, route)),
    act(choice) {
      const { action } = choice;
      const index = table.you!.actions.indexOf(action);
      const work = (): Promise<RoomView> =>
        send('actions', { action }, index).catch((error: ApiError) => {
          // The referee's own reason is about the table as it is now, which puzzles a racer.
          throw error.code === 'cannot-catch'
            ? new Error(`Too late to catch ${choice.player}.`)
            : error;
        });
      void run(work, laneOf(choice, table), action);
    },
  };
  return { sitting, loss };
}
