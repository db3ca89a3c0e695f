// Small questions that the core and the rules ask about a position.
import { areTwins, type Card, type Face } from './card.js';
import type { Position } from './position.js';

/** The next seat around the table, in the given direction. */
export function seatAfter({ players }: Position, seat: number, direction: 1 | -1): number {
  return (seat + direction + players.length) % players.length;
}

export const opposite = (direction: 1 | -1): 1 | -1 => (direction === 1 ? -1 : 1);

export const nameAt = (table: Position, seat: number): string => table.players[seat]!;

export const handSizeAt = (table: Position, seat: number): number => table.hands[seat]!;

export const scoreAt = (table: Position, seat: number): number => table.match.scores[seat] ?? 0;

/** Whether the latest action was playing the top card, or opening the round with it. */
export const wasJustPlayed = ({ after }: Position): boolean =>
  after.kind === 'play' || after.kind === 'double';

/** The seat that has just played a card of this face, or null if none has. */
export const whoJustPlayed = (table: Position, face: Face): number | null =>
  wasJustPlayed(table) && table.top.face === face ? table.after.seat : null;

/** Whether this seat has just drawn one card. Drawing a penalty does not count. */
export const hasJustDrawn = ({ after }: Position, seat: number): boolean =>
  after.kind === 'draw' && after.seat === seat;

/** Whether this seat has just drawn one card or a penalty. */
export const mayPassAfterDraw = ({ after }: Position, seat: number): boolean =>
  (after.kind === 'draw' || after.kind === 'penalty') && after.seat === seat;

/**
 * Whether this seat has just played a copy of this card. It is false if that copy was already the
 * second card of a double.
 */
export const followsOwnTwin = ({ after, top }: Position, seat: number, card: Card): boolean =>
  after.kind === 'play' && after.seat === seat && areTwins(card, top);

/** The face of the card that last added to the waiting penalty. */
export const penaltyFaceOf = ({ last, top }: Position): Face => last.penaltyFace ?? top.face;

/** The players of the current round: everyone except those who have joined since it was dealt. */
export const dealtPlayers = ({ players, match }: Position): readonly string[] =>
  players.slice(0, players.length - (match.newcomerCount ?? 0));
