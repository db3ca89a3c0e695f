import type { Action } from '../action.js';
import { faultOf } from '../legality/legality.js';
import { seatOf } from '../names.js';
import type { Verdict } from '../rules/rule.js';
import type { RuleSet } from '../rules/rule-set.js';
import { rulebookOf, type Rulebook } from '../rules/rulebook.js';
import { RULES } from '../rules/rules.js';
import type { Position } from '../table.js';
import { FAULT_KINDS, type FaultCode } from './fault-kinds.js';

/** Why a move is illegal. */
export interface Fault {
  readonly verdict: Verdict;
  readonly code: FaultCode;
  /** A sentence for players. Its wording may improve; programs should read `code`. */
  readonly message: string;
  /** The rules that are off, any one of which would allow the move. */
  readonly allowedBy: RuleSet;
}

type Alternative = (typeof RULES)[number] & { readonly book: Rulebook };

// A log may have thousands of faults, all under the same rules.
const alternatives = new WeakMap<Rulebook, readonly Alternative[]>();

/** Each allowing rule that is off, with the rulebook that it would make. */
function alternativesTo(rules: RuleSet): readonly Alternative[] {
  const own = rulebookOf(rules);
  if (!alternatives.has(own)) {
    const off = RULES.filter(({ name, kind }) => kind === 'allows' && !rules.includes(name));
    alternatives.set(
      own,
      off.map((rule) => ({ ...rule, book: rulebookOf([...rules, rule.name]) })),
    );
  }
  return alternatives.get(own)!;
}

/** Puts a fault into words. This is the slow part of judging, so transcripts leave it out. */
export function explain(table: Position, action: Action, code: FaultCode): Fault {
  const seat = seatOf(table.players, action.player);
  const allowedBy = alternativesTo(table.rules)
    .filter(({ book, hindsight }) => {
      const changed = hindsight?.(table);
      return !faultOf(changed ? { ...table, ...changed } : table, seat, action, book);
    })
    .map(({ name }) => name);
  const advice = allowedBy.length > 0 ? `; the rule ${allowedBy.join(' or ')} would allow it` : '';
  const { verdict, say } = FAULT_KINDS[code];
  return { verdict, code, message: say({ table, seat, action }) + advice, allowedBy };
}
