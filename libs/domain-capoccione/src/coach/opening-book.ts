// Written by `npm run opening-book`, and recomputed by a test.
import type { BoardSolution } from './solver/solve-board.js';

/** The optimal first bets of the named boards that can be solved, by pegs and colours. */
export const OPENING_BOOK: Readonly<Record<string, BoardSolution>> = {
  '5x4': { total: 3954, worstCase: 5, opening: [0, 0, 1, 1, 2] },
  '4x4': { total: 905, worstCase: 4, opening: [0, 0, 1, 2] },
  '4x6': { total: 5625, worstCase: 6, opening: [0, 0, 1, 2] },
};
