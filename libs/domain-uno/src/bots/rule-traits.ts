import { builtInRulesWhere } from '../game/rules/rule-set.js';
import type { Rule } from '../game/rules/rule.js';

/** What a bot must know about the rules to plan ahead. Its choices show only what is legal now. */
export interface RuleTraits {
  /** A player may play the card that they have just drawn. */
  readonly mayPlayDrawnCard: boolean;
  /** With two players, a reverse also skips the opponent. */
  readonly reverseSkips: boolean;
  /** The next player may answer a penalty with another one, instead of drawing at once. */
  readonly penaltiesStack: boolean;
  /** A 7 swaps two hands, and a 0 passes every hand on. */
  readonly handsChangeOwner: boolean;
  /** A player who draws must go on drawing until a card fits. */
  readonly drawsUntilCardFits: boolean;
}

// Each trait is found through a field of the rule's record, so the bots know no rule by its name.
const namesOfRulesWith = (field: keyof Rule): readonly string[] =>
  builtInRulesWhere((rule) => rule[field]);

const PLAY_DRAWN_RULES = namesOfRulesWith('letsPlayDrawn');
const REVERSE_SKIP_RULES = namesOfRulesWith('skips');
const STACKING_RULES = namesOfRulesWith('holdsPenalty');
const HAND_SWAP_RULES = namesOfRulesWith('owesSwap');
const DRAW_UNTIL_FIT_RULES = namesOfRulesWith('drawsUntilCardFits');

/** The traits that the built-in rules in this list have. A team's own rules are ignored. */
export function ruleTraitsOf(rules: readonly string[]): RuleTraits {
  const isOn = (name: string): boolean => rules.includes(name);
  return {
    mayPlayDrawnCard: PLAY_DRAWN_RULES.some(isOn),
    reverseSkips: REVERSE_SKIP_RULES.some(isOn),
    penaltiesStack: STACKING_RULES.some(isOn),
    handsChangeOwner: HAND_SWAP_RULES.some(isOn),
    drawsUntilCardFits: DRAW_UNTIL_FIT_RULES.some(isOn),
  };
}
