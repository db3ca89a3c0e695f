import type { Action } from './action.js';
import { FAULT_KINDS, type FaultCode } from './fault-kinds.js';
import { judge } from './legality.js';
import { seatOf } from './names.js';
import type { Verdict } from './rule.js';
import type { RuleSet } from './rule-set.js';
import { rulebookOf } from './rulebook.js';
import { RULES } from './rules.js';
import type { Position } from './table.js';

/** Why a move is illegal. */
export interface Fault {
  readonly verdict: Verdict;
  readonly code: FaultCode;
  /** A sentence for players. Its wording may improve; programs should read `code`. */
  readonly message: string;
  /** The rules that are off, any one of which would allow the move. */
  readonly allowedBy: RuleSet;
}

/** Puts a fault into words. This is the slow part of judging, so transcripts leave it out. */
export function explain(table: Position, action: Action, code: FaultCode): Fault {
  const seat = seatOf(table.players, action.player);
  const allowedBy = RULES.filter(({ name, kind, hindsight }) => {
    if (kind === 'forbids' || table.rules.includes(name)) return false;
    const changed = hindsight?.(table);
    const rules = rulebookOf([...table.rules, name]);
    return !judge(changed ? { ...table, ...changed } : table, seat, action, rules);
  }).map(({ name }) => name);
  const advice = allowedBy.length > 0 ? `; the rule ${allowedBy.join(' or ')} would allow it` : '';
  const { verdict, say } = FAULT_KINDS[code];
  return { verdict, code, message: say({ table, seat, action }) + advice, allowedBy };
}
