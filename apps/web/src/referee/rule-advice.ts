import type { Inference, RuleSet } from '@arbitro/domain-uno';
import { plural } from '../text.js';

interface RuleAdvice {
  readonly message: string;
  /** The rules to switch to. They are absent if the current rules should stay. */
  readonly rules?: RuleSet;
}

function describeRules(inferredRules: RuleSet, declaredRules: RuleSet): string {
  const hasDeclaredRules = declaredRules.length > 0;
  if (inferredRules.length === 0)
    return hasDeclaredRules ? 'its own rules alone' : 'no extra rule, so all are now off';
  const added = `${inferredRules.join(' + ')}, now switched on`;
  return hasDeclaredRules ? `its own rules and ${added}` : added;
}

/**
 * Answers the question "Which rules was this played by?". `declaredRules` are the rules on the
 * log's own `rules` line. The advice never switches to rules that give more faults than now.
 */
export function adviseOnRules(
  inference: Inference,
  declaredRules: RuleSet,
  currentFaultCount: number,
): RuleAdvice {
  if (inference.status === 'unreadable')
    return { message: `First mend line ${inference.error.line}, which cannot be read.` };
  if (inference.status === 'found') {
    const { rules } = inference;
    return { message: `It is clean with ${describeRules(rules, declaredRules)}.`, rules };
  }
  const { rules, faultCount } = inference.closest!;
  if (faultCount > currentFaultCount)
    return { message: 'No rules were found that fit better than these.' };
  const sentences = [
    'No rules make this log clean.',
    `It comes closest with ${describeRules(rules, declaredRules)}: ${plural(faultCount, 'illegal move')}.`,
    `Line ${inference.line} is the furthest that any rules get without one.`,
  ];
  return { message: sentences.join(' '), rules };
}
