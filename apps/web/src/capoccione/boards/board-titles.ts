import { nameOfBoard, type Board, type BoardName } from '@arbitro/domain-capoccione';
import { plural } from '../../text.js';

export const BOARD_TITLES: Record<BoardName, string> = {
  partita: 'Partita',
  allenamento: 'Allenamento',
  classic: 'Classic Mastermind',
  super: 'Super Mastermind',
  'bulls-and-cows': 'Bulls and Cows',
};

export const hasOnlyDigits = ({ colours }: Board): boolean =>
  colours.every(({ name }) => /^\d$/.test(name));

const describeSize = (board: Board): string =>
  `${board.pegs} pegs, ${board.colours.length} ${hasOnlyDigits(board) ? 'digits' : 'colours'}`;

export function titleOfBoard(board: Board): string {
  const name = nameOfBoard(board);
  return name ? BOARD_TITLES[name] : describeSize(board);
}

/** For example, "4 pegs, 10 digits, no repeats, no limit". */
export function describeBoard(board: Board): string {
  const repeats = board.repeats ? '' : ', no repeats';
  const limit = board.maxBets === null ? 'no limit' : plural(board.maxBets, 'bet');
  // A line may break only after a comma, so the other spaces do not break.
  return `${describeSize(board)}${repeats}, ${limit}`.replace(/(?<!,) /g, '\u00a0');
}
