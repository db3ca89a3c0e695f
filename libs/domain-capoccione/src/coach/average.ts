import { MODES, type Mode } from '../game/mode.js';
import { COLOURS } from '../game/sequence.js';
import { OPENING_BOOK } from './opening-book.js';

/**
 * The number of bets that perfect play takes on average. The length of a won game equals this
 * average, plus the `betsLost` of all its bets, minus their `luck`.
 */
export const averageBets = (mode: Mode): number =>
  OPENING_BOOK[mode].total / COLOURS.length ** MODES[mode].length;
