import type { Action, Move } from '../action.js';
import type { Position } from '../position.js';
import type { RuleFaultCode } from './built-in-rules.js';
import type { HouseRuleRunner } from './house-rule-runner.js';
import type { Rule, RuleQuestions, WaivableCode } from './rule.js';

/** The rules that are on, combined. The core asks this, and never looks at a single rule. */
export interface Rulebook extends RuleQuestions {
  /** Whether a built-in rule allows this move in spite of this fault. */
  waives(code: WaivableCode, table: Position, seat: number, move: Move): boolean;
  /** The code of a built-in rule's own fault, for an action that passes the core's checks. */
  builtInFault(table: Position, seat: number, action: Action): RuleFaultCode | undefined;
  /** Asks the three general hooks. It is undefined if no rule that is on has any of them. */
  readonly houseRules: HouseRuleRunner | undefined;
  /** The names of the team's rules that may be to blame if two answers about legality differ. */
  readonly possiblyImpure: readonly string[];
  /** Whether any rule that is on could let a player move out of turn, other than after a draw. */
  readonly canWaiveTurn: boolean;
  /** Whether any rule that is on could allow a card that does not match the top card. */
  readonly canWaiveMatch: boolean;
  /** The rules that are off but could make an illegal action legal. */
  alternatives(): readonly Alternative[];
}

/** A rule that is off, and what would happen if it were turned on. */
export interface Alternative {
  readonly rule: Rule;
  /** Its own name, and the names of the rules that it needs. */
  readonly turnsOn: readonly string[];
  readonly rulebook: Rulebook;
}
