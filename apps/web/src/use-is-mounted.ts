import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Returns a function that says whether the component is still on the screen. A slow answer from the
 * server must not take the user away from another screen that they have opened in the meantime.
 */
export function useIsMounted(): () => boolean {
  const isMounted = useRef(true);
  useLayoutEffect(
    () => () => {
      isMounted.current = false;
    },
    [],
  );
  return () => isMounted.current;
}
