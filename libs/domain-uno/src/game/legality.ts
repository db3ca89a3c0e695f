import { matches } from './card.js';
import {
  isBeyondTheDeck,
  mayDouble,
  mayDrawAgain,
  mayJumpIn,
  mayPlayDrawn,
} from './house-rules.js';
import type { Move } from './move.js';
import type { Table } from './table.js';

/** Why a move is illegal, in the order tried. The first three blame the player, the rest the card. */
export type FaultCode =
  | 'game-over'
  | 'unknown-player'
  | 'not-your-turn'
  | 'penalty-pending'
  | 'no-match'
  | 'impossible-card';

/** What the transcript says of an illegal move. */
export type Verdict = 'wrong player' | 'wrong card';

export const VERDICTS: Readonly<Record<FaultCode, Verdict>> = {
  'game-over': 'wrong player',
  'unknown-player': 'wrong player',
  'not-your-turn': 'wrong player',
  'penalty-pending': 'wrong card',
  'no-match': 'wrong card',
  'impossible-card': 'wrong card',
};

const mayMove = (table: Table, seat: number, move: Move): boolean =>
  seat === table.turn ||
  mayPlayDrawn(table, seat, move) ||
  mayDrawAgain(table, seat, move) ||
  mayDouble(table, seat, move) ||
  mayJumpIn(table, move);

/** Judges a move made from `seat`, which is -1 for a stranger. Undefined means legal. */
export function faultCodeOf(table: Table, seat: number, move: Move): FaultCode | undefined {
  if (table.winner !== null) return 'game-over';
  if (seat < 0) return 'unknown-player';
  if (!mayMove(table, seat, move)) return 'not-your-turn';
  if (move.kind === 'draw') return undefined;
  if (table.penalty > 0 && move.card.face !== table.top.face) return 'penalty-pending';
  if (!matches(move.card, table.top)) return 'no-match';
  return isBeyondTheDeck(table, move.card) ? 'impossible-card' : undefined;
}
