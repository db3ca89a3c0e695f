import type { RoomView } from '@arbitro/domain-uno';
import { useRef, useState } from 'preact/hooks';
import { extendDoubleTapGuard } from '../double-tap.js';
import type { ApiError } from '../http.js';

export interface LockedRequest {
  /** While a request runs, another request with the same lock is dropped. */
  readonly lock: string;
  /** The game action that the request sends, if it sends one. */
  readonly action?: string;
  /** The table as the user saw it when they made the request. */
  readonly table: RoomView;
  send(): Promise<void>;
}

export interface Failure {
  readonly request: LockedRequest;
  readonly error: ApiError;
}

interface LockedRequests {
  readonly running: readonly LockedRequest[];
  /** The last request that failed. It stays until the next request starts, or until it is cleared. */
  readonly failure: Failure | undefined;
  /** Resolves to true if the request was sent and succeeded. */
  run(request: LockedRequest): Promise<boolean>;
  clearFailure(): void;
}

/** Like `useRequest`, but requests with different locks can run at the same time. */
export function useLockedRequests(): LockedRequests {
  const runningByLock = useRef(new Map<string, LockedRequest>()).current;
  // Each update sets a new object, so the screen also renders when only the map has changed.
  const [state, setState] = useState<{ failure?: Failure }>({});

  async function run(request: LockedRequest): Promise<boolean> {
    if (runningByLock.has(request.lock)) return false;
    runningByLock.set(request.lock, request);
    setState({});
    const failure = await request.send().then(
      () => undefined,
      (error: ApiError) => ({ request, error }),
    );
    runningByLock.delete(request.lock);
    extendDoubleTapGuard();
    setState((current) => ({ failure: failure ?? current.failure }));
    return failure === undefined;
  }
  function clearFailure(): void {
    if (state.failure) setState({});
  }
  return { running: [...runningByLock.values()], failure: state.failure, run, clearFailure };
}
