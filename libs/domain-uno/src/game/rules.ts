/** Every rule that tables differ on, in the order that breaks ties in `inferRules`. */
export const RULE_NAMES = [
  'play-drawn',
  'two-player-skip',
  'single-deck',
  'fair-opening',
  'draw-again',
  'doubles',
  'stacking',
  'jump-in',
] as const;

/** The name of a rule. */
export type RuleName = (typeof RULE_NAMES)[number];

/** The rules that are on. The empty set is the statement's game. */
export type RuleSet = readonly RuleName[];

/** What each rule means, in a sentence for players. */
export const RULE_SUMMARIES: Readonly<Record<RuleName, string>> = {
  'play-drawn': 'Right after drawing, a player may play a card.',
  'two-player-skip': 'With two players, reverse also skips.',
  'single-deck': 'No card is played more often than a 108-card deck holds it, until a reshuffle.',
  'fair-opening': 'A +4 may not open the game.',
  'draw-again': 'Right after drawing, a player may draw again, any number of times.',
  doubles: 'Right after a number card, its player may play the identical card, once.',
  stacking: 'A +2 or +4 waits: the next player adds the same face, or draws the sum.',
  'jump-in': 'Anyone may play the exact twin of the top card, wilds aside, out of turn.',
};

/** The name of a preset. */
export type PresetName = 'kata' | 'official';

/** `kata` is the statement's game; `official` is Mattel's classic sheet, as far as a log shows it. */
export const PRESETS: Readonly<Record<PresetName, RuleSet>> = {
  kata: [],
  official: ['play-drawn', 'two-player-skip', 'single-deck', 'fair-opening'],
};

/** A preset (`kata` unless named), the rules to add to it and the rules to drop from it. */
export interface RuleChoice {
  readonly preset?: PresetName;
  readonly rule?: RuleSet;
  readonly without?: RuleSet;
}

/**
 * The rule set that a choice describes. A rule both added and dropped is off.
 * Throws a RangeError for a name that is no preset or rule.
 */
export function chooseRules({ preset = 'kata', rule = [], without = [] }: RuleChoice): RuleSet {
  if (!Object.hasOwn(PRESETS, preset)) throw new RangeError(`there is no preset "${preset}"`);
  const unknown = [...rule, ...without].find((name) => !RULE_NAMES.includes(name));
  if (unknown !== undefined) throw new RangeError(`there is no rule "${unknown}"`);
  const wanted = [...PRESETS[preset], ...rule];
  return RULE_NAMES.filter((name) => wanted.includes(name) && !without.includes(name));
}
