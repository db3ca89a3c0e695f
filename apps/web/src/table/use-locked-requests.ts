import { useRef, useState } from 'preact/hooks';
import { extendDoubleTapGuard } from '../double-tap.js';

export interface LockedRequest {
  /** While a request runs, another request with the same lock is dropped. */
  readonly lock: string;
  /** The game action that the request sends, if it sends one. */
  readonly action?: string;
  send(): Promise<void>;
}

interface LockedRequests {
  readonly running: readonly LockedRequest[];
  /** Why a request failed. It stays until the next request starts, or until it is cleared. */
  readonly error: string;
  /** Resolves to true if the request was sent and succeeded. */
  run(request: LockedRequest): Promise<boolean>;
  clearError(): void;
}

/** Like `useRequest`, but requests with different locks can run at the same time. */
export function useLockedRequests(): LockedRequests {
  const runningByLock = useRef(new Map<string, LockedRequest>()).current;
  // Each update sets a new object, so the screen also renders when only the map has changed.
  const [{ error }, setState] = useState({ error: '' });

  async function run(request: LockedRequest): Promise<boolean> {
    if (runningByLock.has(request.lock)) return false;
    runningByLock.set(request.lock, request);
    setState({ error: '' });
    const failure = await request.send().then(
      () => undefined,
      ({ message }: Error) => message,
    );
    runningByLock.delete(request.lock);
    extendDoubleTapGuard();
    setState((current) => ({ error: failure ?? current.error }));
    return failure === undefined;
  }
  function clearError(): void {
    if (error) setState({ error: '' });
  }
  return { running: [...runningByLock.values()], error, run, clearError };
}
