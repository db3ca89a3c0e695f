import { useRef, useState } from 'preact/hooks';
import { extendDoubleTapGuard } from './double-tap.js';

export interface RequestRunner {
  readonly isBusy: boolean;
  /** Why the last request failed. It is empty if nothing failed. */
  readonly error: string;
  /** Sends a request, unless another one is still running. Resolves to true if it succeeded. */
  run(request: () => Promise<unknown>): Promise<boolean>;
  clearError(): void;
}

/** Runs one request to the server at a time, and keeps its state for the screen. */
export function useRequest(): RequestRunner {
  const [state, setState] = useState({ isBusy: false, error: '' });
  // `state` changes only at the next render, which is too late to stop a second call.
  const isRunning = useRef(false);

  async function run(request: () => Promise<unknown>): Promise<boolean> {
    if (isRunning.current) return false;
    isRunning.current = true;
    setState({ isBusy: true, error: '' });
    const error = await request().then(
      () => '',
      ({ message }: Error) => message,
    );
    isRunning.current = false;
    extendDoubleTapGuard();
    setState({ isBusy: false, error });
    return error === '';
  }
  function clearError(): void {
    setState((current) => (current.error ? { ...current, error: '' } : current));
  }
  return { ...state, run, clearError };
}
