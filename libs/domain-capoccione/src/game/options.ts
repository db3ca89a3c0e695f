import { ok, refuse, type Refusal, type Result } from '../result.js';
import { isSameBoard, type Board } from './boards/board.js';
import { defineBoard } from './boards/define-board.js';
import { BOARDS } from './boards/named-boards.js';
import { checkMode, type Mode } from './mode.js';

/** The variants of the game. A game that follows the kata's statement has none of these fields. */
export interface WayToPlay {
  /** The date of the day's puzzle: a partita without hints, on that date's secret. */
  readonly daily?: string;
  /** Mastro has no fixed secret, and gives the reply that leaves the most secrets possible. */
  readonly dodging?: boolean;
  /** The number of the bet from which an earlier game is tried again. */
  readonly retriedFrom?: number;
}

/** What Mastro chooses besides the secret. By default, a partita with hints. */
export interface GameOptions extends Omit<WayToPlay, 'retriedFrom'> {
  readonly mode?: Mode;
  /** One of `BOARDS`, or a board from `defineBoard`. It takes the place of `mode`. */
  readonly board?: Board;
  readonly hints?: boolean;
}

/** Everything that can be chosen when a game is started: its options, and a secret. */
export interface GameChoice extends GameOptions {
  readonly secret?: string;
}

/** A refusal that names two options which exclude one another. */
export interface Conflict extends Refusal {
  readonly options: readonly [keyof GameChoice, keyof GameChoice];
}

const ONE_SOURCE_OF_SECRET = 'daily, dodging and secret exclude one another';
const ONE_BOARD = 'board and mode exclude one another';
const DAILY_HAS_NO_OPTIONS = "the day's puzzle is a partita, without hints or dodging";

const conflict = (message: string, ...options: Conflict['options']): Conflict => ({
  code: 'conflicting-options',
  message,
  options,
});

/** The first two of these choices that cannot go together, if any. */
export function findConflict(choice: GameChoice): Conflict | undefined {
  const { secret, daily, dodging, mode, board, hints } = choice;
  if (board !== undefined && mode !== undefined) return conflict(ONE_BOARD, 'board', 'mode');
  if (secret !== undefined && daily !== undefined)
    return conflict(ONE_SOURCE_OF_SECRET, 'daily', 'secret');
  if (secret !== undefined && dodging) return conflict(ONE_SOURCE_OF_SECRET, 'dodging', 'secret');
  if (daily === undefined) return undefined;
  if (dodging) return conflict(DAILY_HAS_NO_OPTIONS, 'daily', 'dodging');
  if (hints) return conflict(DAILY_HAS_NO_OPTIONS, 'daily', 'hints');
  if (board && !isSameBoard(board, BOARDS.partita))
    return conflict(DAILY_HAS_NO_OPTIONS, 'daily', 'board');
  return (mode ?? 'partita') === 'partita'
    ? undefined
    : conflict(DAILY_HAS_NO_OPTIONS, 'daily', 'mode');
}

/** Leaves out the fields that a game does not use. */
export const wayOf = ({ daily, dodging, retriedFrom }: WayToPlay): WayToPlay => ({
  ...(daily !== undefined && { daily }),
  ...(dodging && { dodging }),
  ...(retriedFrom !== undefined && { retriedFrom }),
});

/** The fields of a game that say which board it is played on. */
interface BoardFields {
  readonly mode: Mode;
  readonly board?: Board;
}

/** One of the kata's boards is stored as its mode alone, as it was before there were others. */
function boardFieldsOf(board: Board): BoardFields {
  const mode = board.maxBets === null ? 'allenamento' : 'partita';
  return isSameBoard(board, BOARDS[mode]) ? { mode } : { mode, board };
}

/** Refuses bad or conflicting options. Returns the `mode` and `board` that the game will have. */
export function checkOptions(options: GameOptions): Result<BoardFields> {
  const { daily, dodging, mode, hints } = options;
  const known = checkMode(mode);
  if (!known.ok) return known;
  // A board is checked again here, because it is plain data and anybody can write one.
  const board = options.board === undefined ? undefined : defineBoard(options.board);
  if (board?.ok === false) return board;
  // `secret` is left out, because every game has one by now, even a daily or a dodging game.
  const conflict = findConflict({ daily, dodging, mode, hints, board: board?.value });
  if (conflict) return refuse(conflict.code, conflict.message);
  return ok(board ? boardFieldsOf(board.value) : { mode: known.value });
}
