import type { Sequence } from '@arbitro/domain-capoccione';
import type { Paint } from '../../host/terminal.js';

function drawPeg(initial: string, paint: Paint): string {
  const face = ` ${initial} `;
  if (initial === 'R') return paint.bgRed(paint.whiteBright(face));
  if (initial === 'V') return paint.bgGreen(paint.black(face));
  if (initial === 'G') return paint.bgYellow(paint.black(face));
  // True black would vanish on a dark screen.
  return paint.bgBlackBright(paint.whiteBright(face));
}

/** Coloured pegs that carry their letters; without colours, just the letters. */
export const drawPegs = (sequence: Sequence, paint: Paint): string =>
  paint.isColorSupported
    ? [...sequence].map((initial) => drawPeg(initial, paint)).join('')
    : sequence;
