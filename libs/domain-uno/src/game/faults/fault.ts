import type { LogAction } from '../action.js';
import { faultOf } from '../legality/legality.js';
import { banThatCaused } from '../legality/rule-fault.js';
import { seatOf } from '../names.js';
import type { Position } from '../position.js';
import type { Ban } from '../rules/house-rule-runner.js';
import { onOneLine } from '../rules/on-one-line.js';
import { catchRuleError } from '../rules/rule-error.js';
import type { RuleSet } from '../rules/rule-set.js';
import type { Alternative, Rulebook } from '../rules/rulebook.js';
import { FAULT_KINDS, verdictOf, type FaultCode } from './fault-codes.js';
import type { Verdict } from './fault-kind.js';

/** Why an action is illegal. */
export interface Fault {
  readonly verdict: Verdict;
  readonly code: FaultCode;
  /** A sentence for players. Its wording may improve, so programs should read `code`. */
  readonly message: string;
  /** Rules that are off. Turning on any one of them would make the action legal. */
  readonly allowedBy: RuleSet;
  /** The name of the house rule that forbids the action, if one does. */
  readonly rule?: string;
}

/**
 * Puts a fault into words. This is much slower than finding the code, so a transcript skips it.
 * If you have the ban that caused the fault, pass it, so that its rule is not asked again.
 */
export function explainFault(
  table: Position,
  action: LogAction,
  code: FaultCode,
  rules: Rulebook,
  knownBan?: Ban,
): Fault {
  const seat = seatOf(table.players, action.player);
  const ban = knownBan ?? banThatCaused(code, table, seat, action, rules);
  const verdict = verdictOf(code, seat, action, ban);
  const allowedBy = rulesThatWouldAllow(table, seat, action, rules);
  const advice = allowedBy.length > 0 ? `; the rule ${allowedBy.join(' or ')} would allow it` : '';
  if (ban) {
    const message = `under ${ban.rule}, ${onOneLine(ban.why)}${advice}`;
    return { verdict, code, message, allowedBy, rule: ban.rule };
  }

  const canEffectsChange = rules.houseRules?.canChangeEffects ?? false;
  const sentence = FAULT_KINDS[code].describe({ table, seat, action, canEffectsChange });
  return { verdict, code, message: sentence + advice, allowedBy };
}

function rulesThatWouldAllow(
  table: Position,
  seat: number,
  action: LogAction,
  rules: Rulebook,
): RuleSet {
  const allowing = rules.alternatives().filter(({ rule, rulebook }) => {
    const changes = rule.positionIfOn?.(table);
    const tableIfOn = changes ? { ...table, ...changes } : table;
    // No fault code means that the action is legal. A rule that throws here is not suggested.
    return catchRuleError(() => faultOf(tableIfOn, seat, action, rulebook)) === undefined;
  });
  // If a rule helps only because it needs another rule, suggest that other rule alone.
  const helpsOnlyThrough = (one: Alternative, other: Alternative): boolean =>
    one.turnsOn.includes(other.rule.name) && !other.turnsOn.includes(one.rule.name);
  return allowing
    .filter((one) => !allowing.some((other) => helpsOnlyThrough(one, other)))
    .map(({ rule }) => rule.name) as RuleSet;
}
