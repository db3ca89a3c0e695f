// EventSource cannot send a token, so the stream is read by hand.
import type { RoomView } from '@arbitro/domain-uno';
import { ApiError, refusalOf } from '../server.js';
import { pathOf, seatHeader } from './api.js';

/** More than a heartbeat. */
const SILENCE_MS = 20_000;
const RETRY_MS = { first: 400, longest: 4000 };

export interface Watcher {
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
  if (!response.ok) throw await refusalOf(response);
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = '', chunk; !(chunk = await reader.read()).done;) {
    clearTimeout(silence);
    silence = setTimeout(() => abort.abort(), SILENCE_MS);
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop()!;
    for (const line of lines)
      if (line.startsWith('data: ')) onTable(JSON.parse(line.slice(6)) as RoomView);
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
