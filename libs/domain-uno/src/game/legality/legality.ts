// Which fault an action is, if any. The codes are tried in the manual's order.
import type { Action } from '../action.js';
import type { FaultCode } from '../faults/fault-kinds.js';
import { seatOf } from '../names.js';
import type { Position } from '../position.js';
import type { Rulebook } from '../rules/built-in-rules.js';
import { callFault, catchFault, challengeFault, handFault, swapFault } from './match-actions.js';
import { drawFault, forbidden, passFault, playFault } from './moves.js';

type Found = FaultCode | undefined;

function faultOfKind(table: Position, seat: number, action: Action, rules: Rulebook): Found {
  switch (action.kind) {
    case 'play':
      return playFault(table, seat, action, rules);
    case 'draw':
      return drawFault(table, seat, action, rules);
    case 'pass':
      return passFault(table, seat, rules);
    case 'hand':
      return handFault(table, seat, action.cards);
    case 'uno':
      return callFault(table, seat);
    case 'caught':
      return catchFault(table, seat);
    case 'challenge':
      return challengeFault(table, seat, action.outcome);
    case 'swap':
      return swapFault(table, seat, seatOf(table.players, action.other));
    case 'round':
      return undefined;
  }
}

function isOverFor({ winner, match }: Position, action: Action): boolean {
  if (winner === null || action.kind === 'hand') return false;
  return action.kind !== 'round' || match.winner !== null;
}

/** Judges an action from `seat`, which is -1 for a stranger. Undefined means legal. */
export function faultOf(table: Position, seat: number, action: Action, rules: Rulebook): Found {
  if (isOverFor(table, action)) return 'game-over';
  if (seat < 0) return 'unknown-player';
  const fault = faultOfKind(table, seat, action, rules) ?? forbidden(table, seat, action, rules);
  if (fault) return fault;
  const isEarly = action.kind === 'round' && table.winner === null && table.match.round > 0;
  return isEarly ? 'round-not-over' : undefined;
}
