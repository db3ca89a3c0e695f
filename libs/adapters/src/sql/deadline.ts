// All the queries of one request share a deadline. It is kept in an AsyncLocalStorage, so that the
// domains and their ports do not have to pass it along.
import { AsyncLocalStorage } from 'node:async_hooks';

/** The manual promises an answer within 5 seconds. This limit leaves time to send that answer. */
export const TIME_LIMIT_MS = 4500;

const currentDeadline = new AsyncLocalStorage<number | undefined>();

export const deadlineError = (): Error => new Error('it did not answer in time');

/** Gives all the queries in `work` one deadline. If there is a deadline already, that one stays. */
export function withDeadline<T>(work: () => Promise<T>): Promise<T> {
  if (currentDeadline.getStore() !== undefined) return work();
  return currentDeadline.run(performance.now() + TIME_LIMIT_MS, work);
}

/**
 * Runs background work, so that it and its timers do not inherit the current request's deadline.
 */
export const withoutDeadline = <T>(work: () => T): T => currentDeadline.run(undefined, work);

export function msUntilDeadline(): number {
  const deadline = currentDeadline.getStore() ?? Infinity;
  return deadline - performance.now();
}

/**
 * Rejects if `work` is not done at the deadline. The work goes on, so `onTimeout` has to stop it.
 */
export function rejectAtDeadline<T>(work: Promise<T>, onTimeout: () => void): Promise<T> {
  const timeoutMs = Math.min(msUntilDeadline(), TIME_LIMIT_MS);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(deadlineError());
      onTimeout();
    }, timeoutMs);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
