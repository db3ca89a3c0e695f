import type { Action } from '../action.js';
import type { Situation } from '../situation.js';
import type { Questions, Rule } from './rule.js';
import { checkRules, type RuleSet } from './rule-set.js';
import { RULES } from './rules.js';

export type RuleFaultCode = NonNullable<(typeof RULES)[number]['fault']>['code'];

/** The answers of several rules together: yes, if any of them says so. */
export type Rulebook = Questions<RuleFaultCode>;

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

const forbidding = ({ fault }: Rule): Rulebook['forbids'] | undefined =>
  fault &&
  ((table: Situation, seat: number, action: Action) =>
    fault.applies(table, seat, action) && (fault.code as RuleFaultCode));

export const rulebook = (rules: readonly Rule[]): Rulebook => ({
  letsMove: firstYes(rules.map((rule) => rule.letsMove)),
  letsPlayDrawn: firstYes(rules.map((rule) => rule.letsPlayDrawn)),
  letsAnswer: firstYes(rules.map((rule) => rule.letsAnswer)),
  skips: firstYes(rules.map((rule) => rule.skips)),
  holdsPenalty: firstYes(rules.map((rule) => rule.holdsPenalty)),
  owesSwap: firstYes(rules.map((rule) => rule.owesSwap)),
  rotatesHands: firstYes(rules.map((rule) => rule.rotatesHands)),
  runsShort: firstYes(rules.map((rule) => rule.runsShort)),
  forbids: firstYes(rules.map(forbidding)),
});

const byCombination = new Map<string, Rulebook>();
let latest: { readonly names: RuleSet; readonly book: Rulebook } | undefined;

/** Throws a RangeError for an unknown name, which may come from a stored table. */
export function rulebookOf(names: RuleSet): Rulebook {
  if (latest?.names.length === names.length && latest.names.every((name, i) => name === names[i]))
    return latest.book;
  checkRules(names);
  const on = RULES.filter(({ name }) => names.includes(name));
  const key = on.map(({ name }) => name).join();
  const book = byCombination.get(key) ?? rulebook(on);
  byCombination.set(key, book);
  latest = { names: [...names], book };
  return book;
}
