import { MODES, type Mode } from '../mode.js';
import { COLOURS, parseSequence } from '../sequence.js';
import { isSameBoard, type Board } from './board.js';
import { DEFAULT_COLOURS } from './colours.js';

/** The name of one of `BOARDS`. This list may grow. */
export type BoardName = Mode | 'classic' | 'super' | 'bulls-and-cows';

const KATA_COLOURS = COLOURS.map(({ initial, name }) => ({ initial, name }));
const DIGITS = [...'0123456789'].map((digit) => ({ initial: digit, name: digit }));

const kataBoard = (mode: Mode): Board => ({
  pegs: MODES[mode].length,
  colours: KATA_COLOURS,
  repeats: true,
  maxBets: MODES[mode].maxBets,
});

/** The kata's two boards, then Mastermind, Super Mastermind, and Bulls and Cows. */
export const BOARDS: Readonly<Record<BoardName, Board>> = {
  partita: kataBoard('partita'),
  allenamento: kataBoard('allenamento'),
  classic: { pegs: 4, colours: DEFAULT_COLOURS.slice(0, 6), repeats: true, maxBets: 10 },
  super: { pegs: 5, colours: DEFAULT_COLOURS.slice(0, 8), repeats: true, maxBets: 12 },
  'bulls-and-cows': { pegs: 4, colours: DIGITS, repeats: false, maxBets: null },
};

export const BOARD_NAMES = Object.keys(BOARDS) as readonly BoardName[];

/** The board of a game, of a view, or of the options that start a game. */
export const boardOf = (game: { readonly mode?: Mode; readonly board?: Board }): Board =>
  game.board ?? BOARDS[game.mode ?? 'partita'];

/** The name of the named board that equals this one in every field, if there is one. */
export const nameOfBoard = (board: Board): BoardName | undefined =>
  BOARD_NAMES.find((name) => isSameBoard(BOARDS[name], board));

/** The named boards that accept this text as a sequence. Use them to explain a refusal. */
export const findBoardsFor = (text: string): BoardName[] =>
  BOARD_NAMES.filter((name) => parseSequence(text, BOARDS[name]).ok);
