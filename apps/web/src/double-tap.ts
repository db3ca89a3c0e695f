// A tap often replaces its button with another one. The guard in this file ignores the second tap
// of a double tap, so that it cannot press whatever is under the finger by then.
//
// A button can opt out with an attribute:
// - `data-repeats`: it is meant to be tapped several times quickly, like a colour on the keypad.
// - `data-urgent`: a tap on it is never ignored, even just after another tap. UNO! needs this.
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_RADIUS_PX = 24;

interface Tap {
  x: number;
  y: number;
  time: number;
}

let lastTap: Tap | undefined;

function isDoubleTap(first: Tap, second: Tap): boolean {
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  return second.time - first.time < DOUBLE_TAP_MS && distance < DOUBLE_TAP_RADIUS_PX;
}

function onClick(event: MouseEvent): void {
  const isFromKeyboard = event.detail === 0;
  const control = (event.target as Element).closest('button, a');
  if (isFromKeyboard || control?.hasAttribute('data-urgent')) return;

  const tap = { x: event.clientX, y: event.clientY, time: performance.now() };
  if (lastTap && isDoubleTap(lastTap, tap)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const needsGuard = control !== null && !control.hasAttribute('data-repeats');
  lastTap = needsGuard ? tap : undefined;
}

export function installDoubleTapGuard(): void {
  addEventListener('click', onClick, { capture: true });
  // A key ends the guard. Otherwise the answer to a typed bet would extend it for an old tap.
  addEventListener('keydown', () => (lastTap = undefined), { capture: true });
}

/**
 * Call this when the server's answer is about to change the screen. After a slow answer, an
 * impatient user may be tapping the same place again at that very moment.
 */
export function extendDoubleTapGuard(): void {
  if (lastTap) lastTap.time = performance.now();
}
