import type { Sequence } from '@arbitro/domain-capoccione';
import type { TextStyle } from '../../host/terminal.js';

function drawPeg(initial: string, style: TextStyle): string {
  const label = ` ${initial} `;
  if (initial === 'R') return style.bgRed(style.whiteBright(label));
  if (initial === 'V') return style.bgGreen(style.black(label));
  if (initial === 'G') return style.bgYellow(style.black(label));
  // Black is drawn as grey, because true black cannot be seen on a dark screen.
  return style.bgBlackBright(style.whiteBright(label));
}

/** The number of columns that `drawPegs` uses for one peg. */
export const pegWidth = (style: TextStyle): number => (style.isColorSupported ? 3 : 1);

/** Draws each peg as its letter on its colour. Without colours, it draws only the letters. */
export const drawPegs = (sequence: Sequence, style: TextStyle): string =>
  style.isColorSupported
    ? [...sequence].map((initial) => drawPeg(initial, style)).join('')
    : sequence;
