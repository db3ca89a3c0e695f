// The smaller games that the grader tries when it shrinks a failing case.
import { isNumber } from '../game/card.js';
import type { JudgedLine } from './judged-line.js';
import type { Scenario } from './scenario.js';

/**
 * Lists smaller scenarios, the most promising first. `lines` are the lines of the scenario, and the
 * program's output went wrong within its first `movesToFailure` moves.
 */
export function* smallerScenarios(
  scenario: Scenario,
  lines: readonly JudgedLine[],
  movesToFailure: number,
): Generator<Scenario> {
  const { names, moves } = scenario;
  if (movesToFailure < moves.length) yield { ...scenario, moves: moves.slice(0, movesToFailure) };

  // Keep only the last few moves, or only the first few.
  for (const count of powersOfTwoBelow(moves.length)) {
    const top = lines.at(-count - 1)!.top!;
    // An action card as the opening card is an open topic, so a number takes its place.
    yield {
      names,
      opening: isNumber(top) ? top : { ...top, face: '7' },
      moves: moves.slice(-count),
    };
    yield { ...scenario, moves: moves.slice(0, count) };
  }

  // Keep fewer players.
  for (let count = 2; count < names.length; count++)
    yield { ...scenario, names: names.slice(0, count) };

  // Remove a block of moves, the largest blocks first. A single move can always be removed.
  const blockSizes = moves.length === 1 ? [1] : powersOfTwoBelow(moves.length).reverse();
  for (const size of blockSizes)
    for (let start = 0; start < moves.length; start += size)
      yield { ...scenario, moves: moves.toSpliced(start, size) };
}

function powersOfTwoBelow(limit: number): number[] {
  const powers: number[] = [];
  for (let power = 1; power < limit; power *= 2) powers.push(power);
  return powers;
}

/** Whether a smaller game has something that the original lacks, and so could fail for a new reason. */
export function testsSomethingNew(
  smaller: readonly JudgedLine[],
  original: readonly JudgedLine[],
): boolean {
  // Plain number cards are always allowed.
  const allowed = new Set(['numbers', ...original.flatMap(featuresOf)]);
  return smaller.flatMap(featuresOf).some((feature) => !allowed.has(feature));
}

function featuresOf({ kind, ambiguity, isNearWin }: JudgedLine): string[] {
  const features: string[] = [kind];
  if (ambiguity) features.push(ambiguity);
  if (isNearWin) features.push('win');
  return features;
}
