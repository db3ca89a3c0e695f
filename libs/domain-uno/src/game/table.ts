// The two public forms of a position, besides `Position` itself.
import type { Position } from './position.js';

/** The fields that a table lacks if version 1.0.0 stored it. */
type LaterField = 'after' | 'known' | 'called' | 'catchable' | 'challenge' | 'swapper' | 'match';

/**
 * A `Position` as the library's functions accept it. Some fields are optional, because a table
 * that version 1.0.0 stored does not have them.
 */
export interface Table extends Omit<Position, LaterField>, Partial<Pick<Position, LaterField>> {}

/**
 * A `Position` as a house rule sees it. Its `rules` may include the names of a team's own rules.
 */
export interface Situation extends Omit<Position, 'rules'> {
  readonly rules: readonly string[];
}

/**
 * Says who must act next, and whether by playing or by swapping hands. Null once the round is won.
 */
export function whoIsToAct(
  table: Omit<Table, 'rules'>,
): { readonly seat: number; readonly player: string; readonly to: 'play' | 'swap' } | null {
  const { players, winner, turn, swapper = null } = table;
  if (winner !== null) return null;
  const seat = swapper ?? turn;
  return { seat, player: players[seat]!, to: swapper === null ? 'play' : 'swap' };
}
