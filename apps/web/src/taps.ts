// A double tap counts once, whatever has come to lie under the finger meanwhile.
const DOUBLE_MS = 500;
const FINGER_PX = 24;

let last: { x: number; y: number; at: number } | undefined;

/** An answer from the server is about to change the screen, perhaps under an impatient finger. */
export function expectChange(): void {
  if (last) last.at = performance.now();
}

function onClick(event: MouseEvent): void {
  // A key press makes a click too.
  if (event.detail === 0) return;
  const { clientX: x, clientY: y } = event;
  const control = (event.target as Element).closest('button, a');
  if (control?.hasAttribute('data-urgent')) return;
  const isSecond =
    last &&
    performance.now() - last.at < DOUBLE_MS &&
    Math.hypot(x - last.x, y - last.y) < FINGER_PX;
  if (isSecond) {
    event.preventDefault();
    event.stopPropagation();
  } else
    last =
      control && !control.hasAttribute('data-repeats')
        ? { x, y, at: performance.now() }
        : undefined;
}

/**
 * A button that is meant to be tapped quickly, such as a colour, says so with `data-repeats`. One
 * that must never miss a tap, such as UNO!, says so with `data-urgent`.
 */
export const ignoreSecondTaps = (): void => addEventListener('click', onClick, true);
