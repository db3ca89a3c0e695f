import { ok, quote, type Result } from '../../result.js';
import type { Board } from './board.js';
import { badBoard, chooseColours, type ColourChoice } from './colours.js';
import { BOARD_NAMES, BOARDS, type BoardName } from './named-boards.js';

/** A named board, and the fields to change in it. A whole `Board` is also a valid value. */
export interface BoardOptions {
  /** The board that gives the fields that are left out. The default is `partita`. */
  readonly from?: BoardName;
  readonly pegs?: number;
  readonly colours?: ColourChoice;
  readonly repeats?: boolean;
  /** Null means no limit. */
  readonly maxBets?: number | null;
}

const FIELDS = ['from', 'pegs', 'colours', 'repeats', 'maxBets'];
const MIN_PEGS = 2;
const MAX_PEGS = 6;
const MAX_BETS = 100;

const isBetween = (value: number, min: number, max: number): boolean =>
  Number.isInteger(value) && value >= min && value <= max;

/** Shows a value in a message. It can be of any type, because options can come from JSON. */
function show(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** Makes a board, or refuses it as `bad-board` with the cause. */
export function defineBoard(options: BoardOptions = {}): Result<Board> {
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    return badBoard(`expected an object that describes a board, found ${show(options)}`);
  const unknownField = Object.keys(options).find((field) => !FIELDS.includes(field));
  if (unknownField !== undefined)
    return badBoard(`a board has no field ${quote(unknownField)}; expected ${FIELDS.join(', ')}`);

  const { from = 'partita' }: BoardOptions = options;
  if (!BOARD_NAMES.includes(from))
    return badBoard(`there is no board ${show(from)}; expected ${BOARD_NAMES.join(', ')}`);
  const base = BOARDS[from];
  const { pegs = base.pegs, repeats = base.repeats, maxBets = base.maxBets } = options;
  const colours = options.colours === undefined ? ok(base.colours) : chooseColours(options.colours);
  return colours.ok ? checkRanges({ pegs, colours: colours.value, repeats, maxBets }) : colours;
}

function checkRanges(board: Board): Result<Board> {
  const { pegs, colours, repeats, maxBets } = board;
  if (!isBetween(pegs, MIN_PEGS, MAX_PEGS))
    return badBoard(`a board has from ${MIN_PEGS} to ${MAX_PEGS} pegs, found ${show(pegs)}`);
  if (maxBets !== null && !isBetween(maxBets, 1, MAX_BETS))
    return badBoard(`a board has from 1 to ${MAX_BETS} bets or no limit, found ${show(maxBets)}`);
  if (typeof repeats !== 'boolean')
    return badBoard(`repeats must be true or false, found ${show(repeats)}`);
  if (!repeats && pegs > colours.length)
    return badBoard(`without repeats, ${pegs} pegs need ${pegs} colours, found ${colours.length}`);
  return ok(board);
}
