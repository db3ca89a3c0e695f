// The solver keeps its position in the address, as in `#/solver?board=classic&clues=RRGG:1:0`.
// A board without a name is written as its fields: `pegs=3&colours=012345&repeats=no&bets=8`.
import { BOARDS, defineBoard, nameOfBoard, parseSequence } from '@arbitro/domain-capoccione';
import type { Board, BoardName, Clue, Result } from '@arbitro/domain-capoccione';
import { fieldsOf, parseFields } from '../boards/board-form.js';

export const MAX_CLUES = 100;

const BOARD_FIELDS = ['pegs', 'colours', 'repeats', 'bets'];
const FIELDS = ['board', ...BOARD_FIELDS, 'clues'];

/** A board, and the bets that were made on it with their replies. */
export interface Position {
  readonly board: Board;
  readonly clues: readonly Clue[];
}

export const hasUsedAllBets = ({ board, clues }: Position): boolean =>
  clues.length >= (board.maxBets ?? Infinity);

/** The message says which part of an address cannot be read. */
export class DamagedAddress extends Error {}

function boardFieldsOf(board: Board): Record<string, string> {
  const name = nameOfBoard(board);
  if (name) return { board: name };
  const { pegs, colours, repeats, bets } = fieldsOf(board);
  return { pegs, colours, ...(!repeats && { repeats: 'no' }), ...(bets && { bets }) };
}

const formatClue = ({ sequence, beccati, quasiBeccati }: Clue): string =>
  `${sequence}:${beccati}:${quasiBeccati}`;

export function formatPosition({ board, clues }: Position): string {
  const query = new URLSearchParams(boardFieldsOf(board));
  if (clues.length > 0) query.set('clues', clues.map(formatClue).join(','));
  // Colons and commas are allowed in a fragment, and the address is easier to read with them.
  return String(query).replaceAll('%3A', ':').replaceAll('%2C', ',');
}

function valueOf<T>(result: Result<T>, place: string): T {
  if (result.ok) return result.value;
  throw new DamagedAddress(`${place}: ${result.refusal.message}`);
}

function parseBoard(query: URLSearchParams): Board {
  if (!BOARD_FIELDS.some((field) => query.has(field))) {
    const name = query.get('board') as BoardName | null;
    return name === null ? BOARDS.partita : valueOf(defineBoard({ from: name }), 'the board');
  }
  if (query.has('board')) throw new DamagedAddress('it names a board and also describes one');
  const repeats = query.get('repeats') ?? 'yes';
  if (repeats !== 'yes' && repeats !== 'no') throw new DamagedAddress('repeats must be yes or no');
  const fields = {
    pegs: query.get('pegs') ?? '',
    colours: query.get('colours') ?? '',
    repeats: repeats === 'yes',
    bets: query.get('bets') ?? '',
  };
  return valueOf(parseFields(fields), 'the board');
}

function parseClue(text: string, board: Board, place: string): Clue {
  const [, typed, ok, quasi] = /^([^:]*):(\d):(\d)$/.exec(text) ?? [];
  if (typed === undefined) throw new DamagedAddress(`${place} is not written as BET:OK:QUASI`);
  const sequence = valueOf(parseSequence(typed, board), place);
  const [beccati, quasiBeccati] = [Number(ok), Number(quasi)];
  if (beccati + quasiBeccati > board.pegs)
    throw new DamagedAddress(`${place} has more marks than pegs`);
  return { sequence, beccati, quasiBeccati };
}

/** Reads the part of an address after the question mark. It throws a `DamagedAddress`. */
export function parsePosition(text: string): Position {
  const query = new URLSearchParams(text);
  const fields = [...query.keys()];
  if (fields.some((field, i) => !FIELDS.includes(field) || fields.indexOf(field) < i))
    throw new DamagedAddress(`it may hold only these fields, once each: ${FIELDS.join(', ')}`);
  const board = parseBoard(query);
  const clues = query.get('clues')?.split(',') ?? [];
  if (clues.length > MAX_CLUES) throw new DamagedAddress(`it has more than ${MAX_CLUES} bets`);
  return { board, clues: clues.map((clue, i) => parseClue(clue, board, `bet ${i + 1}`)) };
}

/** Whether every clue of a position can be kept when the position moves to another board. */
export function cluesFit(clues: readonly Clue[], board: Board): boolean {
  const fits = ({ sequence }: Clue): boolean => {
    const parsed = parseSequence(sequence, board);
    return parsed.ok && parsed.value === sequence;
  };
  return clues.every(fits);
}
