// Lists of rules, all drawn from their records.
import type { Rule } from './rule.js';
import { RULES } from './rules.js';

const namesOf = <Rules extends readonly Rule[]>(
  rules: Rules,
): { [Index in keyof Rules]: Rules[Index]['name'] } => rules.map(({ name }) => name) as never;

/** Every rule that tables differ on, in the order that breaks ties in `inferRules`. It may grow. */
export const RULE_NAMES = namesOf(RULES);

/** The name of a rule. */
export type RuleName = (typeof RULE_NAMES)[number];

/** The rules that are on. The empty set is the statement's game. */
export type RuleSet = readonly RuleName[];

export const rulesWhere = (test: (rule: Rule) => unknown): RuleSet =>
  RULES.filter(test).map(({ name }) => name);

/** What each rule means, in a sentence for players. */
export const RULE_SUMMARIES: Readonly<Record<RuleName, string>> = Object.fromEntries(
  RULES.map(({ name, summary }) => [name, summary]),
) as Record<RuleName, string>;

/** The name of a preset. */
export type PresetName = 'kata' | 'official';

/** `kata` is the statement's game; `official` is Mattel's classic sheet, as far as a log shows it. */
export const PRESETS: Readonly<Record<PresetName, RuleSet>> = {
  kata: [],
  official: rulesWhere(({ isOfficial }) => isOfficial),
};

/** The rules that a real deck keeps by itself, and so are on wherever the dealer deals. */
export const DECK_RULES: RuleSet = rulesWhere(({ runsShort }) => runsShort);

/** The rules that add lines to a log, so that it holds more than the kata's cards and draws. */
export const MATCH_RULES: RuleSet = rulesWhere(({ owesSwap }) => owesSwap);

/** A preset (`kata` unless named), the rules to add to it and the rules to drop from it. */
export interface RuleChoice {
  readonly preset?: PresetName;
  readonly rule?: RuleSet;
  readonly without?: RuleSet;
}

/** Plain JavaScript and JSON can hand in any name, and a misspelt rule must not pass for none. */
export function checkRules(rules: RuleSet): RuleSet {
  if (typeof rules?.find !== 'function') throw new RangeError('the rules must be a list of names');
  for (const name of rules) {
    if (RULE_NAMES.includes(name)) continue;
    throw new RangeError(`there is no rule "${name}"; the rules are ${RULE_NAMES.join(', ')}`);
  }
  return rules;
}

/**
 * The rule set that a choice describes. A rule both added and dropped is off.
 * Throws a RangeError for a name that is no preset or rule.
 */
export function chooseRules({ preset = 'kata', rule = [], without = [] }: RuleChoice): RuleSet {
  if (!Object.hasOwn(PRESETS, preset)) throw new RangeError(`there is no preset "${preset}"`);
  checkRules([...rule, ...without]);
  const wanted = [...PRESETS[preset], ...rule];
  return RULE_NAMES.filter((name) => wanted.includes(name) && !without.includes(name));
}
