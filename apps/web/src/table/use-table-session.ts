import type { ListedChoice, RoomView } from '@arbitro/domain-uno';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { ApiError } from '../http.js';
import { storedPlayerName } from './player-name.js';
import { forgetSeat } from './seat-tokens.js';
import { choicesOf, isDrawRepeated, yourNameAt } from './table-queries.js';
import { joinTable, postToTable } from './tables-api.js';
import { useLiveTable } from './use-live-table.js';
import { useLockedRequests, type Failure } from './use-locked-requests.js';
import { tablesLeftByChoice, useWasRemoved } from './use-removal.js';
import { useRepeatedDraws } from './use-repeated-draws.js';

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
  /** True if the host has taken away the user's seat, or their place in the queue. */
  readonly wasRemoved: boolean;
  /** The text in the form for joining. It is kept here, because a round's end replaces the form. */
  readonly typedName: string;
  setTypedName(name: string): void;
  join(name: string): void;
  /** Gives up a seat in the lobby, or a place in the queue. */
  leave(): void;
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
      throw new ApiError(`Too late to catch ${player}.`, 'cannot-catch');
    throw error;
  }
}

/**
 * A request can go through although its answer is lost. The stream then shows the user another hand
 * or other actions, and it would be wrong to tell them to try again.
 */
function messageOf({ request, error }: Failure, table: RoomView): string {
  const hasMovedOn =
    JSON.stringify(request.table.you) !== JSON.stringify(table.you) ||
    request.table.queued !== table.queued;
  const isAnswerLost = error.code === undefined;
  return isAnswerLost && hasMovedOn ? '' : error.message;
}

/** Connects to a table. There is no session until its first view has arrived. */
export function useTableSession(id: string): {
  session?: TableSession;
  connectionError?: ApiError;
} {
  const { table, connectionError, wasTokenRefused, update } = useLiveTable(id);
  const receivedAt = useMemo(() => performance.now(), [table]);
  const requests = useLockedRequests();
  const draws = useRepeatedDraws();
  const wasRemoved = useWasRemoved(table, wasTokenRefused);
  const [typedName, setTypedName] = useState<string>();
  // An error is out of date once the game has moved on.
  useEffect(requests.clearFailure, [table?.turn, table?.status, table && yourNameAt(table)]);
  if (!table) return { connectionError };

  const run: TableSession['run'] = (request) => {
    async function send(): Promise<void> {
      const view = await request();
      if (view) update(view);
    }
    return requests.run({ lock: COMMAND_LOCK, table, send });
  };

  const join = async (name: string): Promise<RoomView> => {
    const joined = await joinTable(table, name);
    storedPlayerName.set(name);
    tablesLeftByChoice.delete(id);
    return joined;
  };

  const leave = async (): Promise<RoomView> => {
    tablesLeftByChoice.set(id, true);
    const left = await postOnce(table, 'leave', undefined, 'leave');
    // If a deal came first, the user has a seat, which a bot now plays. They can take it back.
    if (!left.you) forgetSeat(id);
    return left;
  };

  async function drawOnce(before: RoomView): Promise<RoomView> {
    const after = await postAction(before, choicesOf(before, 'draw')[0]!);
    update(after);
    return after;
  }

  const sendAction = (choice: ListedChoice): void => {
    const mayRepeat = choice.kind === 'draw' && isDrawRepeated(table);
    if (mayRepeat && draws.keepTap()) return;
    void requests.run({
      lock: lockOf(choice, table),
      action: choice.action,
      table,
      send: () =>
        mayRepeat ? draws.start(table, drawOnce) : postAction(table, choice).then(update),
    });
  };

  const session: TableSession = {
    table,
    receivedAt,
    pendingActions: requests.running.flatMap(({ action }) => action ?? []),
    isBusy: requests.running.length > 0,
    error: requests.failure ? messageOf(requests.failure, table) : '',
    wasRemoved,
    typedName: typedName ?? storedPlayerName.get(),
    setTypedName,
    run,
    join: (name) => run(() => join(name)),
    leave: () => run(leave),
    sendCommand: (command, body) => run(() => postOnce(table, command, body, command)),
    sendAction,
  };
  return { session, connectionError };
}
