import { MODES, type Mode } from '../game/mode.js';
import { COLOURS } from '../game/sequence.js';
import { OPENING_BOOK } from './opening-book.js';

/** The bets that perfect play takes on average. A won game took this, plus its bets lost, less its luck. */
export const averageBets = (mode: Mode): number =>
  OPENING_BOOK[mode].total / COLOURS.length ** MODES[mode].length;
