// The names of the built-in rules, and lists of them. All are derived from the rules' records.
import type { Rule } from './rule.js';
import { BUILT_IN_RULES } from './built-in-rules.js';

/** Like `map`, but the type of the result keeps each name in its place. */
const namesOf = <Rules extends readonly Rule[]>(
  rules: Rules,
): { [Index in keyof Rules]: Rules[Index]['name'] } => rules.map(({ name }) => name) as never;

/**
 * Every built-in rule, in the order in which `inferRules` breaks ties. Later releases may add more.
 */
export const RULE_NAMES = namesOf(BUILT_IN_RULES);

/** The name of a rule. */
export type RuleName = (typeof RULE_NAMES)[number];

/** The rules that are on. With no rules on, the game is the kata's. */
export type RuleSet = readonly RuleName[];

export const builtInRulesWhere = (test: (rule: Rule) => unknown): RuleSet =>
  BUILT_IN_RULES.filter(test).map(({ name }) => name);

/** What each rule means, in a sentence for players. */
export const RULE_SUMMARIES: Readonly<Record<RuleName, string>> = Object.fromEntries(
  BUILT_IN_RULES.map(({ name, summary }) => [name, summary]),
) as Record<RuleName, string>;

/** The name of a preset. */
export type PresetName = 'kata' | 'official';

/**
 * `kata` has no extra rules. `official` follows Mattel's classic rules, as far as a log shows them.
 */
export const PRESETS: Readonly<Record<PresetName, RuleSet>> = {
  kata: [],
  official: builtInRulesWhere(({ isOfficial }) => isOfficial),
};

/** The rules that always hold with one real deck. The dealer always turns them on. */
export const DECK_RULES: RuleSet = builtInRulesWhere(({ runsShort }) => runsShort);

/** The rules that need a kind of log line which the kata does not have, such as `swap`. */
export const MATCH_RULES: RuleSet = builtInRulesWhere(({ owesSwap }) => owesSwap);

/** A preset (`kata` unless named), the rules to add to it and the rules to drop from it. */
export interface RuleChoice {
  readonly preset?: PresetName;
  readonly rule?: RuleSet;
  readonly without?: RuleSet;
}

/** The same options, but the fields that list rules also accept the names of a team's own rules. */
export type WithOwnRuleNames<Options, Own extends string> = {
  [Key in keyof Options]: Key extends 'rules' | 'rule' | 'without'
    ? readonly (RuleName | Own)[]
    : Options[Key];
};
