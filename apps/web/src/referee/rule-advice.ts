import type { Inference, LogError, RuleSet } from '@arbitro/domain-uno';
import { plural } from '../text.js';

interface RuleAdvice {
  readonly message: string;
  /** The rules to switch to. They are absent if the current rules should stay. */
  readonly rules?: RuleSet;
}

function describeRules(inferredRules: RuleSet, declaredRules: RuleSet): string {
  const names = inferredRules.join(' + ');
  if (declaredRules.length === 0) return names || 'no extra rule';
  return names ? `its own rules and ${names}` : 'its own rules alone';
}

function describeSwitch(inferredRules: RuleSet, declaredRules: RuleSet): string {
  const rules = describeRules(inferredRules, declaredRules);
  if (inferredRules.length > 0) return `${rules}, now switched on`;
  return declaredRules.length > 0 ? rules : `${rules}, so all are now off`;
}

function describeError({ code, line }: LogError): string {
  return code === 'unfair-opening'
    ? `The log's own rules refuse the card on line ${line}. First change that card or the "rules" line.`
    : `First mend line ${line}, which cannot be read.`;
}

/**
 * Answers the question "Which rules was this played by?". `declaredRules` are the rules on the
 * log's own `rules` line. The advice switches only to rules that give fewer faults than now.
 */
export function adviseOnRules(
  inference: Inference,
  declaredRules: RuleSet,
  currentFaultCount: number,
): RuleAdvice {
  if (inference.status === 'unreadable') return { message: describeError(inference.error) };
  if (inference.status === 'found') {
    const { rules } = inference;
    if (currentFaultCount > 0)
      return { message: `It is clean with ${describeSwitch(rules, declaredRules)}.`, rules };
    const simplest = describeRules(rules, declaredRules);
    return { message: `It is already clean, so your rules stay. The simplest fit is ${simplest}.` };
  }
  const { rules, faultCount } = inference.closest!;
  if (faultCount >= currentFaultCount)
    return { message: 'No rules were found that fit better than these.' };
  const sentences = [
    'No rules make this log clean.',
    `It comes closest with ${describeSwitch(rules, declaredRules)}: ${plural(faultCount, 'fault')}.`,
    `Line ${inference.line} is the furthest that any rules get without one.`,
  ];
  return { message: sentences.join(' '), rules };
}
