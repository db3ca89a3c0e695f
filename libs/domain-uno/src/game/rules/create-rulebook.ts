import type { Action } from '../action.js';
import { faultOf } from '../legality/legality.js';
import { seatOf } from '../names.js';
import type { Position } from '../position.js';
import type { RuleFaultCode } from './built-in-rules.js';
import { HouseRuleRunner } from './house-rule-runner.js';
import { HOOK_NAMES } from './house-rule.js';
import { namesOfPossiblyImpure } from './impure-rules.js';
import type { Rule, WaivableCode, Waiver } from './rule.js';
import type { Rulebook } from './rulebook.js';

type Question<Args extends unknown[]> = (...args: Args) => boolean;

/** Combines the rules' hooks for one question into a function that says yes if any of them does. */
function anyOf<Args extends unknown[]>(
  hooks: readonly (Question<Args> | undefined)[],
): Question<Args> {
  const given = hooks.filter((hook) => hook !== undefined);
  if (given.length === 0) return () => false;
  return given.reduce(
    (first, second) =>
      (...args) =>
        first(...args) || second(...args),
  );
}

export function createRulebook(
  rules: readonly Rule[],
  alternatives: Rulebook['alternatives'] = () => [],
): Rulebook {
  const waiversOf = (code: WaivableCode): Waiver => anyOf(rules.map((rule) => rule.waives?.[code]));
  const waivers: Record<WaivableCode, Waiver> = {
    'not-your-turn': waiversOf('not-your-turn'),
    'penalty-pending': waiversOf('penalty-pending'),
    'no-match': waiversOf('no-match'),
    'not-the-drawn-card': waiversOf('not-the-drawn-card'),
  };
  const canWaive = (code: WaivableCode): boolean =>
    rules.some((rule) => rule.waives?.[code] ?? rule.excuses);
  const faults = rules.flatMap((rule) => rule.fault ?? []);
  const houseRules = rules.filter((rule) => HOOK_NAMES.some((hook) => rule[hook]));
  const isLegal = (table: Position, action: Action): boolean =>
    !faultOf(table, seatOf(table.players, action.player), action, rulebook);

  const rulebook: Rulebook = {
    letsPlayDrawn: anyOf(rules.map((rule) => rule.letsPlayDrawn)),
    skips: anyOf(rules.map((rule) => rule.skips)),
    holdsPenalty: anyOf(rules.map((rule) => rule.holdsPenalty)),
    owesSwap: anyOf(rules.map((rule) => rule.owesSwap)),
    rotatesHands: anyOf(rules.map((rule) => rule.rotatesHands)),
    runsShort: anyOf(rules.map((rule) => rule.runsShort)),
    waives: (code, table, seat, move) => waivers[code](table, seat, move),
    builtInFault: (table, seat, action) =>
      faults.find((fault) => fault.applies(table, seat, action))?.code as RuleFaultCode | undefined,
    houseRules: houseRules.length > 0 ? new HouseRuleRunner(houseRules, isLegal) : undefined,
    possiblyImpure: namesOfPossiblyImpure(rules),
    canWaiveTurn: canWaive('not-your-turn'),
    canWaiveMatch: canWaive('no-match'),
    alternatives,
  };
  return rulebook;
}
