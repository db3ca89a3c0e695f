import { MODES, type Mode } from '../game/mode.js';
import { COLOURS } from '../game/sequence.js';
import { OPENING_BOOK } from './opening-book.js';

/**
 * The number of bets that perfect play takes on average. The length of a won game equals this
 * average, plus the `betsLost` of all its bets, minus their `luck`. On a board other than the
 * kata's, use the review's own `averageBets`.
 */
export const averageBets = (mode: Mode): number => {
  const pegs = MODES[mode].length;
  return OPENING_BOOK[`${pegs}x${COLOURS.length}`]!.total / COLOURS.length ** pegs;
};
