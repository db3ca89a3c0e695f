import type { Action } from '../action.js';
import { faultOf } from '../legality/legality.js';
import { seatOf } from '../names.js';
import type { Position } from '../position.js';
import type { Rulebook, RuleFaultCode } from './built-in-rules.js';
import { HouseBook } from './house-rule-runner.js';
import { HOOKS } from './house-rule.js';
import type { Rule } from './rule.js';

type Answer<Args extends unknown[], Yes> = (...args: Args) => Yes | false;

/** Asks in turn the rules that have an answer, up to the first that says yes. */
function firstYes<Args extends unknown[], Yes>(
  answers: readonly (Answer<Args, Yes> | undefined)[],
): Answer<Args, Yes> {
  const [first, ...rest] = answers.filter((answer) => answer !== undefined);
  if (!first) return () => false;
  if (rest.length === 0) return first;
  const others = firstYes(rest);
  return (...args) => first(...args) || others(...args);
}

/** Asked of every action, so it is spelt out. */
function firstFault(rules: readonly Rule[]): Rulebook['builtInFault'] {
  const faults = rules.flatMap(({ fault }) => fault ?? []);
  return (table, seat, action) => {
    for (let i = 0; i < faults.length; i++)
      if (faults[i]!.applies(table, seat, action)) return faults[i]!.code as RuleFaultCode;
    return false;
  };
}

/** The answers of these rules together. */
export function createRulebook(
  rules: readonly Rule[],
  alternatives: Rulebook['alternatives'] = () => [],
): Rulebook {
  const house = rules.filter((rule) => HOOKS.some((hook) => rule[hook]));
  const isLegal = (table: Position, action: Action): boolean =>
    !faultOf(table, seatOf(table.players, action.player), action, book);
  const book: Rulebook = {
    letsMove: firstYes(rules.map((rule) => rule.letsMove)),
    letsPlayDrawn: firstYes(rules.map((rule) => rule.letsPlayDrawn)),
    letsAnswer: firstYes(rules.map((rule) => rule.letsAnswer)),
    skips: firstYes(rules.map((rule) => rule.skips)),
    holdsPenalty: firstYes(rules.map((rule) => rule.holdsPenalty)),
    owesSwap: firstYes(rules.map((rule) => rule.owesSwap)),
    rotatesHands: firstYes(rules.map((rule) => rule.rotatesHands)),
    runsShort: firstYes(rules.map((rule) => rule.runsShort)),
    builtInFault: firstFault(rules),
    mayLetOthersMove: house.length > 0 || rules.some((rule) => rule.letsMove),
    houseRules: house.length > 0 ? new HouseBook(house, isLegal) : undefined,
    alternatives,
  };
  return book;
}
