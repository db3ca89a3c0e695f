import type { Action, LogAction } from '../action.js';
import type { FaultCode } from '../faults/fault-codes.js';
import type { Position } from '../position.js';
import type { Ban } from '../rules/house-rule-runner.js';
import { contradictionError } from '../rules/impure-rules.js';
import type { Rulebook } from '../rules/rulebook.js';

/** The fault that the rules find in an action that has passed all of the core's own checks. */
export function ruleFault(
  table: Position,
  seat: number,
  action: Action,
  rules: Rulebook,
): FaultCode | undefined {
  const ban = banOn(table, seat, action, rules);
  if (!ban) return rules.builtInFault(table, seat, action);
  return action.kind === 'round' ? 'unfair-opening' : 'house-rule';
}

/**
 * Finds the ban that caused a fault, if a house rule did. `faultOf` returns only a code, so this
 * asks the rules again. Throws a RuleError if they no longer forbid the action.
 */
export function banThatCaused(
  code: FaultCode,
  table: Position,
  seat: number,
  action: LogAction,
  rules: Rulebook,
): Ban | undefined {
  const mayBeFromRule = code === 'house-rule' || code === 'unfair-opening';
  if (!mayBeFromRule || action.kind === 'join') return undefined;
  const ban = banOn(table, seat, action, rules);
  if (ban || rules.builtInFault(table, seat, action) === code) return ban;
  throw contradictionError(rules);
}

/**
 * The ban that decides this action's fault, if one does. A ban with `waitsFor` has the highest
 * priority. Next is a built-in rule's own fault, for which this returns undefined. Last is any
 * other ban.
 */
function banOn(table: Position, seat: number, action: Action, rules: Rulebook): Ban | undefined {
  if (!rules.houseRules || !canBeForbidden(table, action)) return undefined;
  const ban = rules.houseRules.ban(table, seat, action);
  if (!ban || ban.waitsFor !== undefined) return ban;
  return rules.builtInFault(table, seat, action) ? undefined : ban;
}

/** A house rule can forbid a card, an opening card, a pass, or a draw that takes no penalty. */
const canBeForbidden = ({ penalty }: Position, { kind }: Action): boolean =>
  kind === 'play' || kind === 'round' || kind === 'pass' || (kind === 'draw' && penalty === 0);
