import { nameAt } from '../game/position-queries.js';
import type { Position } from '../game/position.js';
import type { Rulebook } from '../game/rules/rulebook.js';
import type { Match } from './match.js';

/**
 * The seat that the dealer waits for. It is null once the round is won. This is not always
 * `table.turn`: the dealer also waits for an answer to a `+4`, for a swap, and after a draw.
 */
export function awaitedSeat(match: Match, rules: Rulebook): number | null {
  const { table, answering } = match;
  if (table.winner !== null) return null;
  return answering ?? table.swapper ?? seatStillActingAfterDraw(table, rules) ?? table.turn;
}

/**
 * The seat that has just drawn, if the rules let it play or draw again. The dealer waits for it
 * even if the card does not fit, because going on at once would tell the others about that card.
 */
export function seatStillActingAfterDraw(table: Position, rules: Rulebook): number | null {
  const { kind, seat } = table.after;
  if (kind !== 'draw' || seat === null) return null;
  if (rules.letsPlayDrawn(table, seat)) return seat;
  const drawAgain = { kind: 'draw', player: nameAt(table, seat) } as const;
  return rules.waives('not-your-turn', table, seat, drawAgain) ? seat : null;
}
