import { AsyncLocalStorage } from 'node:async_hooks';

/** Leaves time to answer within the 5 seconds that the manual states. */
export const PATIENCE_MS = 4500;

const deadlines = new AsyncLocalStorage<number | undefined>();

/** Runs some work whose queries all share one deadline, unless it is part of such work already. */
export const inTime = <T>(work: () => Promise<T>): Promise<T> =>
  deadlines.getStore() === undefined
    ? deadlines.run(performance.now() + PATIENCE_MS, work)
    : work();

/** Runs work that is no part of the present request, so that its timers inherit no deadline. */
export const apart = <T>(work: () => T): T => deadlines.run(undefined, work);

export const timeLeft = (): number => (deadlines.getStore() ?? Infinity) - performance.now();

/** Stops waiting at the deadline. `giveUp` must then stop the work itself. */
export function beforeDeadline<T>(work: Promise<T>, giveUp: () => void): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => {
        reject(new Error('it did not answer in time'));
        giveUp();
      },
      Math.min(timeLeft(), PATIENCE_MS),
    );
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
