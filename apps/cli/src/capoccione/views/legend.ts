import type { Board } from '@arbitro/domain-capoccione';
import type { TextStyle } from '../../host/terminal.js';
import { drawPegs } from './pegs.js';

/** More named colours than this do not fit one line of a terminal. */
const MAX_NAMES_IN_ROW = 6;

/** What a player calls the pegs' values: "colour", or "digit" on a board such as Bulls and Cows. */
export const colourNoun = ({ colours }: Board): string =>
  colours.every(({ name }) => /^\d$/.test(name)) ? 'digit' : 'colour';

/** The initials of a board, such as "R N V G". */
export const initialsOf = ({ colours }: Board): string =>
  colours.map(({ initial }) => initial).join(' ');

/** Each colour's letter, with its name if it has one. */
export function drawLegend(board: Board, style: TextStyle): string {
  const hasNames = board.colours.some(({ initial, name }) => name !== initial);
  if (!hasNames) return `The ${colourNoun(board)}s are ${initialsOf(board)}`;
  const entries = board.colours.map(
    ({ initial, name }) => `${drawPegs(initial, board, style)} ${name}`,
  );
  if (entries.length <= MAX_NAMES_IN_ROW) return entries.join('  ');
  const half = Math.ceil(entries.length / 2);
  return [entries.slice(0, half), entries.slice(half)].map((row) => row.join('  ')).join('\n');
}

/** What the secret looks like, such as "4 pegs, and no digit may repeat". */
export const describeSecret = (board: Board): string =>
  `${board.pegs} pegs, and ${board.repeats ? 'a' : 'no'} ${colourNoun(board)} may repeat`;

export const drawRules = (board: Board): string =>
  [
    `Guess the secret sequence. It has ${describeSecret(board)}.`,
    `● OK     a ${colourNoun(board)} in the right place`,
    `○ QUASI  a ${colourNoun(board)} in the wrong place`,
  ].join('\n');
