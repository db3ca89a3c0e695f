// The state of a round of Uno, as the referee knows it. Its fields are declared here only:
// `Table`, `Situation` and `MutablePosition` are all derived from `Position`.
import type { Card, Colour, Face, HeldCard } from './card.js';
import type { RuleSet } from './rules/rule-set.js';

/**
 * A position, as immutable plain data: a `Table` in which every field is present.
 * A seat is an index into `players` and `hands`.
 */
export type Position = {
  readonly rules: RuleSet;
  readonly players: readonly string[];
  /** How many cards each seat holds. */
  readonly hands: readonly number[];
  /** The top card of the discard pile. */
  readonly top: Card;
  /** 1 means that play follows the order of `players`, and -1 that it goes the other way. */
  readonly direction: 1 | -1;
  /** The seat that plays next. It has no meaning once the round has a winner. */
  readonly turn: number;
  /** The seat that has won the round. */
  readonly winner: number | null;
  /** Under `stacking`, the number of penalty cards that wait for the seat that plays next. */
  readonly penalty: number;
  /** How many cards are left in the first draw pile. It is zero or less once that has run out. */
  readonly drawPile: number;
  /** The cards that were played before the first draw pile ran out. */
  readonly discards: readonly Card[];
  readonly last: LastMove;
  readonly after: RightAfter;
  /** The cards that each seat is known to hold. The list is empty until a hand is shown. */
  readonly known: readonly (readonly HeldCard[])[];
  /** The seats that have called UNO. */
  readonly called: readonly number[];
  /** The seats that have just come down to one card, whether or not they have called UNO. */
  readonly catchable: readonly number[];
  readonly challenge: OpenChallenge | null;
  /** The seat that must swap hands with another before play goes on. */
  readonly swapper: number | null;
  readonly match: MatchState;
};

/** The latest legal card or draw, or the opening card, and what it did. */
export interface LastMove {
  /** The seat that moved. It is null for the opening card, which no player plays. */
  readonly seat: number | null;
  /**
   * `double` means that a player followed their own card with a copy of it.
   * `penalty` means that a player drew a stacked penalty.
   */
  readonly kind: 'play' | 'double' | 'draw' | 'penalty';
  /** The seat that lost its turn because of the card. */
  readonly passedOver: number | null;
  /** How many cards were drawn: by the seat that lost its turn, or else by the seat that moved. */
  readonly drawn: number;
  /**
   * The face of the card that made the waiting penalty, if that is no longer the top card.
   * This happens when a team's rule lets another card, such as a reverse, pass the penalty on.
   */
  readonly penaltyFace?: Face;
}

/**
 * The latest action, for the rules that allow something only "right after" it.
 * Showing a hand, calling UNO and catching a player do not count as the latest action.
 */
export interface RightAfter {
  readonly kind: LastMove['kind'] | 'pass' | 'swap' | 'challenge';
  readonly seat: number | null;
  /** The card that was just drawn, once a `hand` line has shown which it was. */
  readonly card?: HeldCard;
}

/** A `+4` that may still be challenged. */
export interface OpenChallenge {
  /** The seat that played the `+4`. */
  readonly accused: number;
  /** The seat that may challenge it. */
  readonly challenger: number;
  /** How many cards the challenger has already been given for it. */
  readonly dealt: number;
  /** The colour that the `+4` was played on. */
  readonly colour: Colour;
  /** Whether the accused held that colour. It is null while their known cards cannot tell. */
  readonly isBluff: boolean | null;
  /** False once the accused has drawn, because their hand then proves nothing about the `+4`. */
  readonly isSameHand: boolean;
}

/** What lasts from one round to the next. */
export interface MatchState {
  /** How many cards each player is dealt. */
  readonly handSize: number;
  /** The score that wins the match. */
  readonly target: number;
  /** How many rounds have begun. */
  readonly round: number;
  readonly scores: readonly number[];
  /** The seat that has won the match. */
  readonly winner: number | null;
  /**
   * How many players have joined since the last deal. They have the last seats, and no cards yet.
   */
  readonly newcomerCount?: number;
}
