import type { Action } from '../action.js';
import type { FaultCode } from '../faults/fault-codes.js';
import type { Position } from '../position.js';
import type { Rulebook } from '../rules/rulebook.js';

/** The fault that the rules find in an action that has passed all of the core's own checks. */
export function ruleFault(
  table: Position,
  seat: number,
  action: Action,
  rules: Rulebook,
): FaultCode | undefined {
  const builtInFault = rules.builtInFault(table, seat, action);
  if (builtInFault) return builtInFault;
  const { houseRules } = rules;
  if (!houseRules || !canBeForbidden(table, action)) return undefined;
  if (!houseRules.ban(table, seat, action)) return undefined;
  return action.kind === 'round' ? 'unfair-opening' : 'house-rule';
}

/** A house rule can forbid a card, an opening card, a pass, or a draw that takes no penalty. */
const canBeForbidden = ({ penalty }: Position, { kind }: Action): boolean =>
  kind === 'play' || kind === 'round' || kind === 'pass' || (kind === 'draw' && penalty === 0);
