// A fast path for listing a seat's moves. It gives the same list as asking the core about each
// move would, and a property test checks that.
import type { HeldCard } from '../game/card.js';
import { nameAt } from '../game/position-queries.js';
import type { Rulebook } from '../game/rules/rulebook.js';
import { cardPlays } from './card-plays.js';
import type { Choice } from './choice.js';
import type { Match } from './match.js';

/** Most turns are plain: nothing is owed, nobody has just drawn, and no house rule is on. */
export function isPlainTurn({ table, answering }: Match, seat: number, rules: Rulebook): boolean {
  const isTheirTurn = seat === table.turn && table.winner === null;
  const isAnythingOwed = answering !== null || table.swapper !== null || table.penalty > 0;
  const isAfterDraw = table.after.kind === 'draw' || table.after.kind === 'penalty';
  const canRulesInterfere = rules.houseRules !== undefined || rules.canWaiveMatch;
  return isTheirTurn && !isAnythingOwed && !isAfterDraw && !canRulesInterfere;
}

/** On a plain turn, a player may play any card that matches, or draw. With an empty pile, they pass. */
export function plainMoves(
  { table }: Match,
  seat: number,
  rules: Rulebook,
  hand: readonly HeldCard[],
): Choice[] {
  const player = nameAt(table, seat);
  const moves: Choice[] = cardPlays(table, player, hand, { includeUnmatched: false });
  moves.push({ kind: rules.runsShort(table, 1) ? 'pass' : 'draw', player });
  return moves;
}
