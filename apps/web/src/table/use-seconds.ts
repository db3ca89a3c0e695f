import { useEffect, useState } from 'preact/hooks';

/** The whole seconds left of a wait of `ms` that began at `start`; undefined without one. */
export function useSeconds(ms: number | null | undefined, start: number): number | undefined {
  const [, setTicks] = useState(0);
  const left = typeof ms === 'number' ? Math.max(start + ms - performance.now(), 0) : undefined;
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), (left % 1000) + 1);
    return () => clearTimeout(timer);
  });
  return left && Math.ceil(left / 1000);
}
