import { useEffect, useState } from 'preact/hooks';

const SECOND_MS = 1000;

/**
 * Counts down a wait that began at `startedAt`, a time from `performance.now()`. It returns the
 * seconds left, rounded up, or undefined if there is no wait.
 */
export function useSecondsLeft(
  waitMs: number | null | undefined,
  startedAt: number,
): number | undefined {
  const [, setTickCount] = useState(0);
  const msLeft =
    typeof waitMs === 'number' ? Math.max(startedAt + waitMs - performance.now(), 0) : undefined;
  useEffect(() => {
    if (!msLeft) return;
    const msToNextSecond = (msLeft % SECOND_MS) + 1;
    const timer = setTimeout(() => setTickCount((count) => count + 1), msToNextSecond);
    return () => clearTimeout(timer);
  });
  return msLeft === undefined ? undefined : Math.ceil(msLeft / SECOND_MS);
}
