import { useEffect, useState } from 'preact/hooks';

/** True once this long has passed since `start` changed; never, without a time. */
export function useAfter(ms: number | undefined, start?: unknown): boolean {
  const [passed, setPassed] = useState<{ start: unknown }>();
  useEffect(() => {
    if (ms === undefined) return setPassed(undefined);
    const timer = setTimeout(() => setPassed({ start }), ms);
    return () => clearTimeout(timer);
  }, [ms, start]);
  return ms === 0 || (ms !== undefined && passed !== undefined && passed.start === start);
}
