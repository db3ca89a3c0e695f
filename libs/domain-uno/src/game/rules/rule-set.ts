// Lists of rules, all drawn from their records.
import type { Rule } from './rule.js';
import { BUILT_IN_RULES } from './built-in-rules.js';

const namesOf = <Rules extends readonly Rule[]>(
  rules: Rules,
): { [Index in keyof Rules]: Rules[Index]['name'] } => rules.map(({ name }) => name) as never;

/** Every rule that tables differ on, in the order that breaks ties in `inferRules`. It may grow. */
export const RULE_NAMES = namesOf(BUILT_IN_RULES);

/** The name of a rule. */
export type RuleName = (typeof RULE_NAMES)[number];

/** The rules that are on. The empty set is the statement's game. */
export type RuleSet = readonly RuleName[];

export const builtInRulesWhere = (test: (rule: Rule) => unknown): RuleSet =>
  BUILT_IN_RULES.filter(test).map(({ name }) => name);

/** What each rule means, in a sentence for players. */
export const RULE_SUMMARIES: Readonly<Record<RuleName, string>> = Object.fromEntries(
  BUILT_IN_RULES.map(({ name, summary }) => [name, summary]),
) as Record<RuleName, string>;

/** The name of a preset. */
export type PresetName = 'kata' | 'official';

/** `kata` is the statement's game; `official` is Mattel's classic sheet, as far as a log shows it. */
export const PRESETS: Readonly<Record<PresetName, RuleSet>> = {
  kata: [],
  official: builtInRulesWhere(({ isOfficial }) => isOfficial),
};

/** The rules that a real deck keeps by itself, and so are on wherever the dealer deals. */
export const DECK_RULES: RuleSet = builtInRulesWhere(({ runsShort }) => runsShort);

/** The rules that add lines to a log, so that it holds more than the kata's cards and draws. */
export const MATCH_RULES: RuleSet = builtInRulesWhere(({ owesSwap }) => owesSwap);

/** A preset (`kata` unless named), the rules to add to it and the rules to drop from it. */
export interface RuleChoice {
  readonly preset?: PresetName;
  readonly rule?: RuleSet;
  readonly without?: RuleSet;
}

/** Some options, with a team's names allowed wherever they name rules. */
export type WithOwnRuleNames<Options, Own extends string> = {
  [Key in keyof Options]: Key extends 'rules' | 'rule' | 'without'
    ? readonly (RuleName | Own)[]
    : Options[Key];
};
