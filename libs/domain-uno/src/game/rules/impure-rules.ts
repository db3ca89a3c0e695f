// Rules must be pure, so the library may ask the same question twice: for example to list an
// action, and then to check it. If the two answers differ, a team's rule is to blame.
import { RuleFailure } from './rule-error.js';
import type { Rule } from './rule.js';
import type { Rulebook } from './rulebook.js';

/** A rule that answers at random, with even odds, escapes this many repeats once in a million. */
const REPEATS = 20;

/** The team's rules among these that have a say in what is legal. */
export const suspectsAmong = (rules: readonly Rule[]): string[] =>
  rules.filter((rule) => rule.isTeamRule && (rule.forbids ?? rule.excuses)).map(({ name }) => name);

export const mayBeImpure = ({ suspects }: Rulebook): boolean => suspects.length > 0;

/** The error for two answers that contradict each other. Without a suspect, the bug is our own. */
export function contradictionError({ suspects }: Pick<Rulebook, 'suspects'>): Error {
  const problem = 'it gave different answers to the same question';
  if (suspects.length === 0) return new Error(`the referee failed: ${problem}`);
  return new RuleFailure(suspects, `: ${problem}, and a rule must be pure`);
}

/** Before an answer stops play, this asks again several times, and throws if the answer changes. */
export function confirmAnswer(rules: Rulebook, isAnswerTheSame: () => boolean): void {
  if (!mayBeImpure(rules)) return;
  for (let count = 0; count < REPEATS; count++)
    if (!isAnswerTheSame()) throw contradictionError(rules);
}
