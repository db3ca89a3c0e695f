import { useRef, useState } from 'preact/hooks';
import { expectChange } from './taps.js';

export interface Request {
  readonly isBusy: boolean;
  readonly error: string;
  /** Does nothing while other work is under way. Resolves to whether it worked. */
  run(work: () => Promise<unknown>): Promise<boolean>;
  forget(): void;
}

/** One request to the server at a time, with what went wrong with the last. */
export function useRequest(): Request {
  const [state, setState] = useState({ isBusy: false, error: '' });
  const isRunning = useRef(false);

  async function run(work: () => Promise<unknown>): Promise<boolean> {
    if (isRunning.current) return false;
    isRunning.current = true;
    setState({ isBusy: true, error: '' });
    const error = await work().then(
      () => '',
      ({ message }: Error) => message,
    );
    isRunning.current = false;
    expectChange();
    setState({ isBusy: false, error });
    return error === '';
  }
  return {
    ...state,
    run,
    forget: () => setState((now) => (now.error ? { ...now, error: '' } : now)),
  };
}
