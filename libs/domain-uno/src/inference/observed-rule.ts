import type { Action } from '../game/action.js';
import type { Catalogue } from '../game/rules/catalogue.js';
import type { Attempt } from '../game/rules/house-rule.js';
import type { Rule } from '../game/rules/rule.js';

/**
 * Makes a replacement for a rule that is off. It answers no to every question, like a rule that is
 * off, but it calls `onDifference` whenever the real rule would have answered something else.
 */
export function observedRule(rule: Rule, catalogue: Catalogue, onDifference: () => void): Rule {
  function observe<Args extends unknown[]>(
    hook: ((...args: Args) => unknown) | undefined,
  ): ((...args: Args) => false) | undefined {
    if (!hook) return undefined;
    return (...args) => {
      if (answersOrThrows(() => hook(...args))) onDifference();
      return false;
    };
  }

  // A rule that gives a card its normal effect makes no difference. But if another rule can change
  // effects too, the answer might override that rule's, so it always counts.
  const isOnlyEffectRule = catalogue.rules.filter(({ effect }) => effect).length === 1;
  function changedEffect(attempt: Attempt): unknown {
    const effect = rule.effect!(attempt);
    return isOnlyEffectRule && effect === ownEffectOf(attempt.action) ? false : effect;
  }

  const waivers = Object.entries(rule.waives ?? {}).map(([code, waiver]) => [
    code,
    observe(waiver),
  ]);
  return {
    ...rule,
    letsPlayDrawn: observe(rule.letsPlayDrawn),
    skips: observe(rule.skips),
    holdsPenalty: observe(rule.holdsPenalty),
    owesSwap: observe(rule.owesSwap),
    rotatesHands: observe(rule.rotatesHands),
    runsShort: observe(rule.runsShort),
    waives: Object.fromEntries(waivers),
    fault: rule.fault && { ...rule.fault, applies: observe(rule.fault.applies)! },
    forbids: observe(rule.forbids),
    excuses: observe(rule.excuses),
    effect: observe(rule.effect && changedEffect),
  };
}

function ownEffectOf(action: Action): string {
  const face = 'card' in action ? action.card.face : '';
  return ['skip', 'reverse', '+2', '+4'].includes(face) ? face : 'none';
}

/** Throwing counts as an answer. The error then shows up only in the guess that has the rule on. */
function answersOrThrows(ask: () => unknown): boolean {
  try {
    const answer = ask();
    // Nobody awaits this promise, so its rejection would end the process.
    if (answer instanceof Promise) answer.catch(() => {});
    return Boolean(answer);
  } catch {
    return true;
  }
}
