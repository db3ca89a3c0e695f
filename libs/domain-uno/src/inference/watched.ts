import type { Attempt } from '../game/rules/house-rule.js';
import type { Rule } from '../game/rules/rule.js';

/** Whether a card would do this by itself. */
function isOwnEffect({ action }: Attempt, effect: unknown): boolean {
  const face = 'card' in action ? action.card.face : '';
  return effect === (['skip', 'reverse', '+2', '+4'].includes(face) ? face : 'none');
}

/** A failure counts, so that it comes to light in the guess that has the rule on, and in no other. */
function saysAnything<Args extends unknown[]>(
  answer: (...args: Args) => unknown,
  args: Args,
): boolean {
  try {
    const said = answer(...args);
    if (said instanceof Promise) said.catch(() => {});
    return Boolean(said);
  } catch {
    return true;
  }
}

/**
 * A rule that is off, and so says no to every question, but tells when it would have said more.
 * An effect that is the card's own matters only if it could silence another rule's.
 */
export function watched(rule: Rule, onMatter: () => void, isOnlyEffect: boolean): Rule {
  const muted = <Args extends unknown[]>(
    answer: ((...args: Args) => unknown) | undefined,
  ): ((...args: Args) => false) | undefined =>
    answer &&
    ((...args) => {
      if (saysAnything(answer, args)) onMatter();
      return false;
    });
  function newEffect(attempt: Attempt): unknown {
    const effect = rule.effect!(attempt);
    return isOnlyEffect && isOwnEffect(attempt, effect) ? false : effect;
  }
  return {
    ...rule,
    letsMove: muted(rule.letsMove),
    letsPlayDrawn: muted(rule.letsPlayDrawn),
    letsAnswer: muted(rule.letsAnswer),
    skips: muted(rule.skips),
    holdsPenalty: muted(rule.holdsPenalty),
    owesSwap: muted(rule.owesSwap),
    rotatesHands: muted(rule.rotatesHands),
    runsShort: muted(rule.runsShort),
    fault: rule.fault && { ...rule.fault, applies: muted(rule.fault.applies)! },
    forbids: muted(rule.forbids),
    excuses: muted(rule.excuses),
    effect: muted(rule.effect && newEffect),
  };
}
