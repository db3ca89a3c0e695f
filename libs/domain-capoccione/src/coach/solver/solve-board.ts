import { CodeSpace, countCodes, MAX_COLOURS, MAX_PEGS } from './code-space.js';
import { Solver } from './solver.js';
import { Symmetry } from './symmetry.js';

const MAX_CODES = 4096;

const isFromOneTo = (value: number, max: number): boolean =>
  Number.isInteger(value) && value >= 1 && value <= max;

/** The optimal play of a whole board. */
export interface BoardSolution {
  /** The number of bets that it takes to find each secret, summed over all secrets. */
  readonly total: number;
  /** The most bets that any secret takes. */
  readonly worstCase: number;
  /** A best first bet: the colour of each peg, counted from 0. */
  readonly opening: readonly number[];
}

/**
 * Solves a Mastermind board from scratch, with no limit on the work. A board of up to 6 colours and
 * 1,296 sequences takes about a second at most. Five pegs of five colours take several seconds, and
 * six pegs of four colours are not practical. Throws a RangeError beyond 6 pegs, 10 colours or
 * 4,096 sequences.
 */
export function solveBoard(pegs: number, colours: number): BoardSolution {
  const shape = { pegs, colours, repeats: true };
  const isSupported =
    isFromOneTo(pegs, MAX_PEGS) &&
    isFromOneTo(colours, MAX_COLOURS) &&
    countCodes(shape) <= MAX_CODES;
  if (!isSupported) {
    const limits = `${MAX_PEGS} pegs, ${MAX_COLOURS} colours and ${MAX_CODES} sequences`;
    throw new RangeError(`a board has from 1 to ${limits}`);
  }
  const space = new CodeSpace(shape);
  const start = {
    secrets: space.everyCode(),
    symmetry: Symmetry.afterBets(space, []),
    betsLeft: Infinity,
  };
  const { bet, total, worstCase } = new Solver(space).plan(start);
  return { total, worstCase, opening: space.coloursOf(bet) };
}
