// Decides whether an action is legal. The checks run in the order in which the manual lists them.
import type { Action, LogAction } from '../action.js';
import type { FaultCode } from '../faults/fault-codes.js';
import { seatOf } from '../names.js';
import type { Position } from '../position.js';
import type { Rulebook } from '../rules/rulebook.js';
import {
  callFault,
  catchFault,
  challengeFault,
  handFault,
  joinFault,
  swapFault,
} from './match-actions.js';
import { drawFault, passFault, playFault } from './moves.js';
import { ruleFault } from './rule-fault.js';

/**
 * Returns undefined for a legal action. `seat` is -1 if the action's player is not at the table.
 */
export function faultOf(
  table: Position,
  seat: number,
  action: LogAction,
  rules: Rulebook,
): FaultCode | undefined {
  if (comesTooLate(table, action)) return 'game-over';
  if (action.kind === 'join') return joinFault(table, seat);
  if (seat < 0) return 'unknown-player';
  const fault = coreFault(table, seat, action, rules) ?? ruleFault(table, seat, action, rules);
  if (fault) return fault;
  const isEarlyRound = action.kind === 'round' && table.winner === null && table.match.round > 0;
  return isEarlyRound ? 'round-not-over' : undefined;
}

/**
 * Once a round is won, only `hand`, `round` and `join` are legal. Once the match is won, only
 * `hand` is.
 */
function comesTooLate({ winner, match }: Position, action: LogAction): boolean {
  if (winner === null || action.kind === 'hand') return false;
  const continuesMatch = action.kind === 'round' || action.kind === 'join';
  return !continuesMatch || match.winner !== null;
}

function coreFault(
  table: Position,
  seat: number,
  action: Action,
  rules: Rulebook,
): FaultCode | undefined {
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
