// The server sends each new view of a table as a server-sent event. The page reads the stream with
// `fetch`, because `EventSource` cannot send the seat's token and does not report heartbeats.
import type { RoomView } from '@arbitro/domain-uno';
import { createParser } from 'eventsource-parser';
import { ApiError, readApiError } from '../http.js';
import { seatHeader, tablePath } from './tables-api.js';

/**
 * The server sends heartbeats more often than this, so a longer silence means a dead connection.
 */
const SILENCE_TIMEOUT_MS = 20_000;
const FIRST_RETRY_MS = 400;
const MAX_RETRY_MS = 4000;
const RECONNECT_EVENTS = ['online', 'offline', 'visibilitychange'];

type Timer = ReturnType<typeof setTimeout>;

interface Subscriber {
  onTable(table: RoomView): void;
  /** The stream has ended or was refused. It will be tried again after a delay. */
  onDisconnect(error: ApiError): void;
}

/** Reads one stream until it ends. It rejects if the stream fails, goes silent or is aborted. */
async function readStream(
  id: string,
  token: string | undefined,
  controller: AbortController,
  onTable: Subscriber['onTable'],
): Promise<void> {
  const abortAfterSilence = (): Timer => setTimeout(() => controller.abort(), SILENCE_TIMEOUT_MS);
  let silenceTimer = abortAfterSilence();
  const response = await fetch(`${tablePath(id)}/events`, {
    headers: seatHeader(token),
    signal: controller.signal,
  });
  if (!response.ok) throw await readApiError(response);

  const parser = createParser({ onEvent: ({ data }) => onTable(JSON.parse(data) as RoomView) });
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  while (true) {
    const { done, value } = await reader.read();
    if (done) return;
    clearTimeout(silenceTimer);
    silenceTimer = abortAfterSilence();
    parser.feed(value);
  }
}

/**
 * Follows a table, and returns the function that unsubscribes. The stream is closed while the page
 * is hidden, because all the tabs of a browser share six connections to one server.
 */
export function subscribeToTable(
  id: string,
  token: string | undefined,
  subscriber: Subscriber,
): () => void {
  let currentStream: AbortController | undefined;
  let retryTimer: Timer | undefined;
  let retryDelay = FIRST_RETRY_MS;

  function disconnect(): void {
    clearTimeout(retryTimer);
    currentStream?.abort();
    currentStream = undefined;
  }

  function onTable(table: RoomView): void {
    retryDelay = FIRST_RETRY_MS;
    subscriber.onTable(table);
  }

  async function connect(): Promise<void> {
    disconnect();
    if (document.hidden) return;
    const stream = new AbortController();
    currentStream = stream;
    const error = await readStream(id, token, stream, onTable).catch((reason: unknown) => reason);
    const wasClosedOnPurpose = currentStream !== stream;
    if (wasClosedOnPurpose) return;

    retryTimer = setTimeout(connect, retryDelay);
    retryDelay = Math.min(retryDelay * 2, MAX_RETRY_MS);
    subscriber.onDisconnect(
      error instanceof ApiError ? error : new ApiError('You are offline, or the server is.'),
    );
  }

  for (const name of RECONNECT_EVENTS) addEventListener(name, connect);
  void connect();
  return () => {
    for (const name of RECONNECT_EVENTS) removeEventListener(name, connect);
    disconnect();
  };
}
