import type { Card } from './card.js';
import type { RuleSet } from './rules.js';

/** The latest legal move, or the opening card: what "right after" refers to. */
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

/** A position, as immutable plain data. A seat is an index into `players` and `hands`. */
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
}

export const seatAfter = (table: Table, seat: number, direction: 1 | -1): number =>
  (seat + direction + table.players.length) % table.players.length;

export const nameAt = (table: Table, seat: number): string => table.players[seat]!;

export const handAt = (table: Table, seat: number): number => table.hands[seat]!;

/** Whether the latest move laid the top card, as opposed to drawing. */
export const wasJustLaid = ({ last }: Table): boolean =>
  last.kind === 'play' || last.kind === 'double';
