import { areTwins, type Card, type Colour, type Face, type HeldCard } from './card.js';
import type { RuleSet } from './rule-set.js';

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

export type Position = Required<Table>;

/** A position as a rule sees it, which is without asking what other rules are on. */
export type Situation = Omit<Position, 'rules'>;

export const seatAfter = (table: Situation, seat: number, direction: 1 | -1): number =>
  (seat + direction + table.players.length) % table.players.length;

export const nameAt = (table: Situation, seat: number): string => table.players[seat]!;

export const handAt = (table: Situation, seat: number): number => table.hands[seat]!;

export const scoreAt = (table: Situation, seat: number): number => table.match.scores[seat] ?? 0;

export const wasJustLaid = ({ after }: Situation): boolean =>
  after.kind === 'play' || after.kind === 'double';

/** The seat that has just laid a card of this face, if one has. */
export const justLaidBy = (table: Situation, face: Face): number | null =>
  wasJustLaid(table) && table.top.face === face ? table.after.seat : null;

export const hasJustDrawn = ({ after }: Situation, seat: number): boolean =>
  after.kind === 'draw' && after.seat === seat;

export const mayPassAfterDraw = ({ after }: Situation, seat: number): boolean =>
  (after.kind === 'draw' || after.kind === 'penalty') && after.seat === seat;

export const followsOwnTwin = ({ after, top }: Situation, seat: number, card: Card): boolean =>
  after.kind === 'play' && after.seat === seat && areTwins(card, top);
