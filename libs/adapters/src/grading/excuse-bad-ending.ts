import {
  hasUnansweredMoves,
  isAfterLastLine,
  type Comparison,
  type Mismatch,
} from './comparison.js';

/** Turns a fault into a slip if it is the mistake that `findBadEnding` found in the simplest case. */
export function excuseBadEnding(comparison: Comparison, badEnding: Mismatch): Comparison {
  const { fault, slips } = comparison;
  if (!fault) return comparison;
  if (isExplainedBy(badEnding, fault))
    return { slips: [...slips, { ...fault, kind: 'end of input' }] };

  // After a wrong line, the usual crash at the end would only distract from the real fault.
  const hasUsualCrash = fault.failure?.message === badEnding.failure?.message;
  return hasUsualCrash && fault.got
    ? { fault: { ...fault, failure: undefined }, slips }
    : comparison;
}

function isExplainedBy(badEnding: Mismatch, fault: Mismatch): boolean {
  if (!isAfterLastLine(fault)) return false;
  if (fault.answer === null) return true;

  const { testCase, answer } = fault;
  const playsOnAfterTheGame = hasUnansweredMoves(fault) && testCase.isAnswer?.(answer) === true;
  if (playsOnAfterTheGame) return false;
  const printsMoreInSimplestCase = badEnding.got !== null;
  return printsMoreInSimplestCase;
}
