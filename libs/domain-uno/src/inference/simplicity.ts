// When several rule sets fit a log equally well, inference gives the simplest.
import type { Catalogue } from '../game/rules/catalogue.js';
import type { RuleSet } from '../game/rules/rule-set.js';

/**
 * A last-resort rule is one without a `rarity`, such as any team's rule. Inference names it only if
 * the other rules cannot explain the log as well.
 */
export const hasLastResortRule = (catalogue: Catalogue, rules: RuleSet): boolean =>
  rules.some((name) => catalogue.ruleNamed(name).rarity === undefined);

/** A comparison for `sort`: the result is negative if `one` is simpler than `other`. */
export function compareSimplicity(catalogue: Catalogue, one: RuleSet, other: RuleSet): number {
  const otherKeys = sortKeys(catalogue, other);
  const differences = sortKeys(catalogue, one).map((key, i) => key - otherKeys[i]!);
  return differences.find((difference) => difference !== 0) ?? 0;
}

/** The first key that differs decides. Lower is simpler. */
function sortKeys(catalogue: Catalogue, rules: RuleSet): number[] {
  const hasRareRule = rules.some((name) => catalogue.ruleNamed(name).rarity === 'rare');
  const placesInCatalogue = rules.map((name) => catalogue.names.indexOf(name));
  return [
    Number(hasLastResortRule(catalogue, rules)),
    Number(hasRareRule),
    rules.length,
    ...placesInCatalogue,
  ];
}
