import type { Sequence } from '@arbitro/domain-capoccione';
import type { TextStyle } from '../../host/terminal.js';

function drawPeg(initial: string, style: TextStyle): string {
  const face = ` ${initial} `;
  if (initial === 'R') return style.bgRed(style.whiteBright(face));
  if (initial === 'V') return style.bgGreen(style.black(face));
  if (initial === 'G') return style.bgYellow(style.black(face));
  // True black would vanish on a dark screen.
  return style.bgBlackBright(style.whiteBright(face));
}

/** Coloured pegs that carry their letters; without colours, just the letters. */
export const drawPegs = (sequence: Sequence, style: TextStyle): string =>
  style.isColorSupported
    ? [...sequence].map((initial) => drawPeg(initial, style)).join('')
    : sequence;
