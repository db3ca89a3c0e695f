import type { Board, Sequence } from '@arbitro/domain-capoccione';
import type { TextStyle } from '../../host/terminal.js';

/** A peg's background and letter, as numbers in the terminal's palette of 256 colours. */
type Paint = readonly [background: number, letter: number];

const DARK = 16;
const LIGHT = 231;
const RED: Paint = [160, LIGHT];
const GREEN: Paint = [40, DARK];
const YELLOW: Paint = [226, DARK];
/** Black is drawn as dark grey, because true black cannot be seen on a dark screen. */
const BLACK: Paint = [238, LIGHT];

/** Colours are found by name, because G is giallo on the kata's boards and green on the others. */
const PAINTS = new Map<string, Paint>([
  ['rosso', RED],
  ['nero', BLACK],
  ['verde', GREEN],
  ['giallo', YELLOW],
  ['red', RED],
  ['green', GREEN],
  ['blue', [26, LIGHT]],
  ['yellow', YELLOW],
  ['orange', [208, DARK]],
  ['purple', [55, LIGHT]],
  ['white', [254, DARK]],
  ['black', BLACK],
  ['cyan', [51, DARK]],
  ['magenta', [207, DARK]],
]);

function drawPeg(initial: string, { colours }: Board, style: TextStyle): string {
  const name = colours.find((colour) => colour.initial === initial)!.name;
  const paint = PAINTS.get(name.toLowerCase());
  if (!paint) return style.inverse(` ${initial} `);
  const [background, letter] = paint;
  return `\x1b[48;5;${background}m\x1b[38;5;${letter}m ${initial} \x1b[39m\x1b[49m`;
}

/** Draws each peg as its letter on its colour. Without colours, it draws only the letters. */
export const drawPegs = (sequence: Sequence, board: Board, style: TextStyle): string =>
  style.isColorSupported
    ? [...sequence].map((initial) => drawPeg(initial, board, style)).join('')
    : sequence;
