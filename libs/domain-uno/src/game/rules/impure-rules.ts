// Rules must be pure, so the library may ask the same question twice: for example to list an
// action, and then to check it. If the two answers differ, a team's rule is to blame.
import { RuleFailure } from './rule-error.js';
import type { Rule } from './rule.js';
import type { Rulebook } from './rulebook.js';

/** A rule that tosses a coin gives the same answer this many times only once in a million. */
const REPEATS = 20;

/** The rules that could cause a contradiction: a team's rules that decide what is legal. */
export const namesOfPossiblyImpure = (rules: readonly Rule[]): string[] =>
  rules.filter((rule) => rule.isTeamRule && (rule.forbids ?? rule.excuses)).map(({ name }) => name);

export const mayBeImpure = ({ possiblyImpure }: Rulebook): boolean => possiblyImpure.length > 0;

/**
 * The error for two answers that contradict each other. If no team's rule could have caused it, the
 * bug is in this library.
 */
export function contradictionError({ possiblyImpure }: Pick<Rulebook, 'possiblyImpure'>): Error {
  const problem = 'it gave different answers to the same question';
  if (possiblyImpure.length === 0) return new Error(`the referee failed: ${problem}`);
  return new RuleFailure(possiblyImpure, `: ${problem}, and a rule must be pure`);
}

/**
 * Call this before play stops because of a rule's answer. It asks again several times, and throws a
 * RuleError if the answer changes.
 */
export function confirmAnswer(rules: Rulebook, isAnswerTheSame: () => boolean): void {
  if (!mayBeImpure(rules)) return;
  for (let count = 0; count < REPEATS; count++)
    if (!isAnswerTheSame()) throw contradictionError(rules);
}
