import { builtInRulesWhere } from '../game/rules/rule-set.js';
import type { Rule } from '../game/rules/rule.js';
import type { BotInput } from './bot-input.js';

/** What a bot needs to know of the rules, beyond the choices that they leave it. */
export interface RuleTraits {
  readonly mayPlayDrawn: boolean;
  readonly reverseSkips: boolean;
  readonly penaltiesWait: boolean;
  readonly handsMove: boolean;
}

function isAnswered(question: keyof Rule): (rules: readonly string[]) => boolean {
  const names = builtInRulesWhere((rule) => rule[question]);
  return (rules) => names.some((name) => rules.includes(name));
}

const letsPlayDrawn = isAnswered('letsPlayDrawn');
const skips = isAnswered('skips');
const holdsPenalty = isAnswered('holdsPenalty');
const owesSwap = isAnswered('owesSwap');

export const ruleTraitsOf = ({ rules }: BotInput): RuleTraits => ({
  mayPlayDrawn: letsPlayDrawn(rules),
  reverseSkips: skips(rules),
  penaltiesWait: holdsPenalty(rules),
  handsMove: owesSwap(rules),
});
