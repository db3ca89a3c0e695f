import type { Card, HeldCard } from './card.js';
import type { RuleSet } from './rules/rule-set.js';
import type { LastMove, MatchState, OpenChallenge, RightAfter } from './position-queries.js';

/** What a log's settings choose besides the rules. */
export interface MatchSettings {
  /** The size of a dealt hand, from 2 to 20; 7 if left out. */
  readonly cards?: number;
  /** The score that wins the match, from 1 to 100,000; 500 if left out. */
  readonly points?: number;
}

/**
 * A position, as immutable plain data. A seat is an index into `players` and `hands`.
 * The optional fields are missing only from a table that release 1.0.0 stored.
 */
export interface Table {
  readonly rules: RuleSet;
  readonly players: readonly string[];
  /** How many cards each seat holds. */
  readonly hands: readonly number[];
  readonly top: Card;
  /** 1 follows the order of `players`; -1 goes against it. */
  readonly direction: 1 | -1;
  /** The seat to play. It means nothing once there is a winner. */
  readonly turn: number;
  readonly winner: number | null;
  /** The cards that wait for the seat to play, under `stacking`. */
  readonly penalty: number;
  /** The cards left in the first draw pile; zero or less once it has run out. */
  readonly drawPile: number;
  /** The cards laid while the first draw pile lasted. */
  readonly discards: readonly Card[];
  readonly last: LastMove;
  readonly after?: RightAfter;
  /** The cards that each seat is known to hold. It is empty until a hand is shown. */
  readonly known?: readonly (readonly HeldCard[])[];
  /** The seats that have called UNO. */
  readonly called?: readonly number[];
  /** The seats that have just come down to one card, called or not. */
  readonly catchable?: readonly number[];
  readonly challenge?: OpenChallenge | null;
  /** The seat that owes a swap, before `turn` plays. */
  readonly swapper?: number | null;
  readonly match?: MatchState;
}

/** A table with every field, as all that this release makes. */
export type Position = Required<Table>;

/** Who is to act, and whether by playing or by swapping hands; null once the round is won. */
export function whoIsToAct(
  table: Omit<Table, 'rules'>,
): { readonly seat: number; readonly player: string; readonly to: 'play' | 'swap' } | null {
  const { players, winner, turn, swapper = null } = table;
  if (winner !== null) return null;
  const seat = swapper ?? turn;
  return { seat, player: players[seat]!, to: swapper === null ? 'play' : 'swap' };
}
