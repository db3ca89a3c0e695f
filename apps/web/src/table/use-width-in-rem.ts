import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

export const pixelsToRem = (pixels: number): number =>
  pixels / parseFloat(getComputedStyle(document.documentElement).fontSize);

/**
 * Measures an element's width in rem, so that a larger font counts as less room. The first render
 * has no element to measure yet, and gets the width of the window.
 */
export function useWidthInRem(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(() => pixelsToRem(innerWidth));
  useLayoutEffect(() => {
    const measure = (): void => setWidth(pixelsToRem(element.current!.offsetWidth));
    measure();
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, []);
  return width;
}
