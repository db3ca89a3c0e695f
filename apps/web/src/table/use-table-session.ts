import type { ListedChoice, RoomView } from '@arbitro/domain-uno';
import { useEffect, useMemo } from 'preact/hooks';
import type { ApiError } from '../http.js';
import { storedPlayerName } from './player-name.js';
import { joinTable, postToTable } from './tables-api.js';
import { useLiveTable } from './use-live-table.js';
import { useLockedRequests } from './use-locked-requests.js';

/** The routes of a table that change it in another way than by a game action. */
type Command = 'bots' | 'deal' | 'end' | 'hand-over' | 'leave' | 'remove' | 'take-back';

/** A live table, and the requests that the user can send to it. */
export interface TableSession {
  readonly table: RoomView;
  /** When this view arrived, by `performance.now()`. The view's countdowns start at that time. */
  readonly receivedAt: number;
  /** The game actions that have been sent and have no answer yet. */
  readonly pendingActions: readonly string[];
  readonly isBusy: boolean;
  /** Why the last request failed. It is empty if nothing failed. */
  readonly error: string;
  join(name: string): void;
  sendAction(choice: ListedChoice): void;
  sendCommand(command: Command, body?: object): void;
  /** Runs any other request, unless a command is running. Resolves to true if it succeeded. */
  run(request: () => Promise<RoomView | void>): Promise<boolean>;
}

export interface SessionProps {
  session: TableSession;
}

/** Every request that is not a game action shares this lock. */
const COMMAND_LOCK = 'command';

/**
 * Calling UNO and catching a player are races, so each has its own lock and waits for nothing else.
 * Other actions lock the current turn and hand. That frees the next move as soon as the stream
 * shows the last one, which on a slow connection is before the answer arrives.
 */
function lockOf({ kind, action }: ListedChoice, { turn, you }: RoomView): string {
  const isRace = kind === 'uno' || kind === 'caught';
  return isRace ? action : `${turn} ${you!.hand}`;
}

/** The same request on the same version of the table is a retry, so the server counts it once. */
function postOnce(
  table: RoomView,
  route: string,
  body: object | undefined,
  requestName: string,
): Promise<RoomView> {
  const headers = { 'idempotency-key': `${table.version} ${requestName}` };
  return postToTable(table.id, route, body, headers);
}

async function postAction(table: RoomView, { action, player }: ListedChoice): Promise<RoomView> {
  // The action is named by its index, because a header cannot hold every player's name.
  const index = table.you!.actions.indexOf(action);
  try {
    return await postOnce(table, 'actions', { action }, String(index));
  } catch (error) {
    // The server's reason describes the table as it is now, which confuses whoever lost the race.
    if ((error as ApiError).code === 'cannot-catch')
      throw new Error(`Too late to catch ${player}.`, { cause: error });
    throw error;
  }
}

async function joinAndSaveName(id: string, name: string): Promise<RoomView> {
  const table = await joinTable(id, name);
  storedPlayerName.set(name);
  return table;
}

/** Connects to a table. There is no session until its first view has arrived. */
export function useTableSession(id: string): {
  session?: TableSession;
  connectionError?: ApiError;
} {
  const { table, connectionError, update } = useLiveTable(id);
  const receivedAt = useMemo(() => performance.now(), [table]);
  const requests = useLockedRequests();
  // An error is out of date once the game has moved on.
  useEffect(requests.clearError, [table?.turn, table?.status, table?.you?.name]);
  if (!table) return { connectionError };

  function run(request: () => Promise<RoomView | void>): Promise<boolean> {
    async function send(): Promise<void> {
      const view = await request();
      if (view) update(view);
    }
    return requests.run({ lock: COMMAND_LOCK, send });
  }

  const session: TableSession = {
    table,
    receivedAt,
    pendingActions: requests.running.flatMap(({ action }) => action ?? []),
    isBusy: requests.running.length > 0,
    error: requests.error,
    run,
    join: (name) => run(() => joinAndSaveName(id, name)),
    sendCommand: (command, body) => run(() => postOnce(table, command, body, command)),
    sendAction: (choice) =>
      requests.run({
        lock: lockOf(choice, table),
        action: choice.action,
        send: () => postAction(table, choice).then(update),
      }),
  };
  return { session, connectionError };
}
