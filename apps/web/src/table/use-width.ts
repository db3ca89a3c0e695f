import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

export const inRem = (pixels: number): number =>
  pixels / parseFloat(getComputedStyle(document.documentElement).fontSize);

/** An element's width in rem, so that larger text counts as less room. At first, the window's. */
export function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(() => inRem(innerWidth));
  useLayoutEffect(() => {
    const measure = (): void => setWidth(inRem(element.current!.offsetWidth));
    measure();
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, []);
  return width;
}
