import type { Action } from '../action.js';
import { faultOf } from '../legality/legality.js';
import { seatOf } from '../names.js';
import type { Position } from '../position.js';
import type { Rulebook } from '../rules/built-in-rules.js';
import { catchRuleError } from '../rules/rule-error.js';
import type { RuleSet } from '../rules/rule-set.js';
import type { Verdict } from '../rules/rule.js';
import { FAULT_KINDS, verdictOf, type FaultCode } from './fault-kinds.js';

/** Why a move is illegal. */
export interface Fault {
  readonly verdict: Verdict;
  readonly code: FaultCode;
  /** A sentence for players. Its wording may improve; programs should read `code`. */
  readonly message: string;
  /** The rules that are off, any one of which would allow the move. */
  readonly allowedBy: RuleSet;
  /** The rule that forbids it, if that is a team's or written like one. */
  readonly rule?: string;
}

function rulesAllowing(table: Position, seat: number, action: Action, rules: Rulebook): RuleSet {
  const allowing = rules.alternatives().filter(({ rule, book }) => {
    const changed = rule.positionIfOn?.(table);
    // A rule that is off has no say, even by failing.
    return !catchRuleError(() =>
      faultOf(changed ? { ...table, ...changed } : table, seat, action, book),
    );
  });
  // A rule gets no credit for what it brings on, unless each brings on the other.
  return allowing
    .filter(({ rule, brings }) =>
      allowing.every((it) => !brings.includes(it.rule.name) || it.brings.includes(rule.name)),
    )
    .map(({ rule }) => rule.name) as RuleSet;
}

/** Puts a fault into words. This is the slow part of judging, so transcripts leave it out. */
export function explainFault(
  table: Position,
  action: Action,
  code: FaultCode,
  rules: Rulebook,
): Fault {
  const seat = seatOf(table.players, action.player);
  const allowedBy = rulesAllowing(table, seat, action, rules);
  const advice = allowedBy.length > 0 ? `; the rule ${allowedBy.join(' or ')} would allow it` : '';
  const verdict = verdictOf(code, action);
  const isHouses = code === 'house-rule' || code === 'unfair-opening';
  const ban =
    isHouses &&
    !rules.builtInFault(table, seat, action) &&
    rules.houseRules?.ban(table, seat, action);
  if (ban) {
    const message = `under ${ban.rule}, ${ban.why}${advice}`;
    return { verdict, code, message, allowedBy, rule: ban.rule };
  }
  const message = FAULT_KINDS[code].describe({ table, seat, action, rules }) + advice;
  return { verdict, code, message, allowedBy };
}
