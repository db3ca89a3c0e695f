import { useEffect, useState } from 'preact/hooks';

/** Returns true once the condition has been true for `ms` milliseconds without a break. */
export function useHasLasted(condition: boolean, ms: number): boolean {
  const [hasElapsed, setHasElapsed] = useState(false);
  useEffect(() => {
    if (!condition) return setHasElapsed(false);
    const timer = setTimeout(() => setHasElapsed(true), ms);
    return () => clearTimeout(timer);
  }, [condition, ms]);
  return condition && hasElapsed;
}
