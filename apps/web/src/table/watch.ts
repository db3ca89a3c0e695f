// EventSource can neither send a token nor hear a heartbeat, so the stream is fetched.
import type { RoomView } from '@arbitro/domain-uno';
import { createParser } from 'eventsource-parser';
import { ApiError, readApiError } from '../http.js';
import { pathOf, seatHeader } from './api.js';

/** More than a heartbeat. */
const SILENCE_MS = 20_000;
const RETRY_MS = { first: 400, longest: 4000 };

interface Watcher {
  onTable(table: RoomView): void;
  /** The stream has dropped or was refused. It is tried again until it is stopped. */
  onLoss(error: ApiError): void;
}

async function read(
  id: string,
  abort: AbortController,
  onTable: Watcher['onTable'],
): Promise<void> {
  let silence = setTimeout(() => abort.abort(), SILENCE_MS);
  const response = await fetch(pathOf(id, 'events'), {
    headers: seatHeader(id),
    signal: abort.signal,
  });
  if (!response.ok) throw await readApiError(response);
  const events = createParser({ onEvent: ({ data }) => onTable(JSON.parse(data) as RoomView) });
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  for (let chunk; !(chunk = await reader.read()).done;) {
    clearTimeout(silence);
    silence = setTimeout(() => abort.abort(), SILENCE_MS);
    events.feed(chunk.value);
  }
}

/** Follows a table while the page is in view: a browser has only six connections for all its tabs. */
export function watchTable(id: string, { onTable, onLoss }: Watcher): () => void {
  let hangUp = (): void => {};
  let pause = RETRY_MS.first;

  function connect(): void {
    hangUp();
    if (document.hidden) return;
    const abort = new AbortController();
    let isWanted = true;
    hangUp = () => {
      isWanted = false;
      abort.abort();
    };
    function retry(error?: unknown): void {
      if (!isWanted) return;
      const timer = setTimeout(connect, pause);
      pause = Math.min(pause * 2, RETRY_MS.longest);
      hangUp = () => clearTimeout(timer);
      onLoss(
        error instanceof ApiError ? error : new ApiError('You are offline, or the server is.'),
      );
    }
    read(id, abort, (table) => {
      pause = RETRY_MS.first;
      onTable(table);
    }).then(retry, retry);
  }

  const events = ['online', 'offline', 'visibilitychange'];
  for (const name of events) addEventListener(name, connect);
  connect();
  return () => {
    for (const name of events) removeEventListener(name, connect);
    hangUp();
  };
}
