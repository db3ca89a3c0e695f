// What the core and the rules see of a table, and the questions that they ask of it.
import { areTwins, type Card, type Colour, type Face, type HeldCard } from './card.js';

/** The latest legal card or draw, or the opening card, and what it did. */
export interface LastMove {
  /** Who moved; null for the opening card, which is nobody's. */
  readonly seat: number | null;
  /** `double` is a card played right after its twin by the same player; `penalty` takes a stack. */
  readonly kind: 'play' | 'double' | 'draw' | 'penalty';
  /** Who was passed over by the card, if anyone. */
  readonly passedOver: number | null;
  /** How many cards were drawn: by the player passed over, or else by the mover. */
  readonly drawn: number;
}

/** What "right after" refers to. Hands, calls and catches leave it as it is. */
export interface RightAfter {
  readonly kind: LastMove['kind'] | 'pass' | 'swap' | 'challenge';
  readonly seat: number | null;
  /** The card just drawn, once a hand has shown it. */
  readonly card?: HeldCard;
}

/** A `+4` that may still be challenged. */
export interface OpenChallenge {
  readonly accused: number;
  readonly challenger: number;
  /** The cards that it has dealt already. */
  readonly dealt: number;
  /** The colour that it was laid on. */
  readonly colour: Colour;
  /** Null while the accused's known cards do not settle it. */
  readonly isBluff: boolean | null;
  /** False once the accused has drawn, so that their hand proves nothing more. */
  readonly isSameHand: boolean;
}

export interface MatchState {
  readonly handSize: number;
  readonly target: number;
  /** How many rounds have begun. */
  readonly round: number;
  readonly scores: readonly number[];
  readonly winner: number | null;
}

/** A table as a rule sees it: a whole `Table`, which explains the fields, with any rules' names. */
export interface Situation {
  readonly rules: readonly string[];
  readonly players: readonly string[];
  readonly hands: readonly number[];
  readonly top: Card;
  readonly direction: 1 | -1;
  readonly turn: number;
  readonly winner: number | null;
  readonly penalty: number;
  readonly drawPile: number;
  readonly discards: readonly Card[];
  readonly last: LastMove;
  readonly after: RightAfter;
  readonly known: readonly (readonly HeldCard[])[];
  readonly called: readonly number[];
  readonly catchable: readonly number[];
  readonly challenge: OpenChallenge | null;
  readonly swapper: number | null;
  readonly match: MatchState;
}

export function seatAfter({ players }: Situation, seat: number, direction: 1 | -1): number {
  const next = seat + direction;
  if (next < 0) return players.length - 1;
  return next < players.length ? next : 0;
}

export const nameAt = (table: Situation, seat: number): string => table.players[seat]!;

export const handSizeAt = (table: Situation, seat: number): number => table.hands[seat]!;

export const scoreAt = (table: Situation, seat: number): number => table.match.scores[seat] ?? 0;

export const wasJustPlayed = ({ after }: Situation): boolean =>
  after.kind === 'play' || after.kind === 'double';

/** The seat that has just laid a card of this face, if one has. */
export const whoJustPlayed = (table: Situation, face: Face): number | null =>
  wasJustPlayed(table) && table.top.face === face ? table.after.seat : null;

export const hasJustDrawn = ({ after }: Situation, seat: number): boolean =>
  after.kind === 'draw' && after.seat === seat;

export const mayPassAfterDraw = ({ after }: Situation, seat: number): boolean =>
  (after.kind === 'draw' || after.kind === 'penalty') && after.seat === seat;

export const followsOwnTwin = ({ after, top }: Situation, seat: number, card: Card): boolean =>
  after.kind === 'play' && after.seat === seat && areTwins(card, top);
