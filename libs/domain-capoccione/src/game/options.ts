import { refuse, type Refusal, type Result } from '../result.js';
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

const ONE_MASTRO = 'daily, dodging and secret exclude one another';
const PLAIN_PUZZLE = "the day's puzzle is a partita, without hints or dodging";

const conflict = (message: string, ...options: Conflict['options']): Conflict => ({
  code: 'conflicting-options',
  message,
  options,
});

/** The first two of these choices that cannot go together, if any. */
export function findConflict(choice: GameChoice): Conflict | undefined {
  const { secret, daily, dodging, mode = 'partita', hints } = choice;
  if (secret !== undefined && daily !== undefined) return conflict(ONE_MASTRO, 'daily', 'secret');
  if (secret !== undefined && dodging) return conflict(ONE_MASTRO, 'dodging', 'secret');
  if (daily === undefined) return undefined;
  if (dodging) return conflict(PLAIN_PUZZLE, 'daily', 'dodging');
  if (hints) return conflict(PLAIN_PUZZLE, 'daily', 'hints');
  return mode === 'partita' ? undefined : conflict(PLAIN_PUZZLE, 'daily', 'mode');
}

/** Leaves out the fields that a game does not use. */
export const wayOf = ({ daily, dodging, retriedFrom }: WayToPlay): WayToPlay => ({
  ...(daily !== undefined && { daily }),
  ...(dodging && { dodging }),
  ...(retriedFrom !== undefined && { retriedFrom }),
});

export function checkOptions({ daily, dodging, mode, hints }: GameOptions): Result<Mode> {
  const known = checkMode(mode);
  // The secret is not checked for conflicts, because here it comes from Mastro and not from the
  // caller.
  const conflict = known.ok && findConflict({ daily, dodging, mode, hints });
  return conflict ? refuse(conflict.code, conflict.message) : known;
}
