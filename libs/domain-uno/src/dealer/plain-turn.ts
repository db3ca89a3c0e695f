// A fast path for listing a seat's moves on a plain turn: one on which no penalty, swap or answer
// is owed, and no house rule is on. It gives the same list as asking the core about each move
// would, and a property test checks that.
import type { HeldCard } from '../game/card.js';
import { nameAt } from '../game/position-queries.js';
import type { Rulebook } from '../game/rules/rulebook.js';
import { cardPlays } from './card-plays.js';
import type { Choice } from './choice.js';
import type { Match } from './match.js';

/** The seat's moves, or undefined if the turn is not a plain one and the core must be asked. */
export function movesOnPlainTurn(
  { table, answering }: Match,
  seat: number,
  rules: Rulebook,
  hand: readonly HeldCard[],
): Choice[] | undefined {
  const isAnythingOwed = answering !== null || table.swapper !== null || table.penalty > 0;
  const canRulesInterfere = rules.houseRules !== undefined || rules.canWaiveMatch;
  if (table.winner !== null || isAnythingOwed || canRulesInterfere) return undefined;

  const player = nameAt(table, seat);
  const { after } = table;
  const isAfterDraw = after.kind === 'draw' || after.kind === 'penalty';
  // On their turn, a player may play any card that matches, or draw. With an empty pile, they pass.
  if (!isAfterDraw && seat === table.turn) {
    const moves: Choice[] = cardPlays(table, player, hand, { includeUnmatched: false });
    moves.push({ kind: rules.runsShort(table, 1) ? 'pass' : 'draw', player });
    return moves;
  }
  // After a draw, a player may play the drawn card if it matches, or pass.
  if (after.card && rules.letsPlayDrawn(table, seat) && !rules.canWaiveTurn) {
    const moves: Choice[] = cardPlays(table, player, [after.card], { includeUnmatched: false });
    moves.push({ kind: 'pass', player });
    return moves;
  }
  return undefined;
}
