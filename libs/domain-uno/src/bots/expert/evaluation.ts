// The expert's evaluation function: a weighted sum of the features of an outcome.
import { FEATURE_NAMES, FEATURES, type FeatureName } from './features.js';
import type { TurnOutcome } from './turn-outcome.js';

/**
 * How close the round is to its end. Each number is 1 divided by a number of cards, so it is near 0
 * for a large hand, and 1 for a single card.
 */
export interface GamePhase {
  /** For the opponent who has the fewest cards. */
  readonly opponentProgress: number;
  /** For the bot itself. */
  readonly ownProgress: number;
}

/**
 * The value of a feature changes during a round: a `+4` is worth saving early on, but less so when
 * an opponent is about to go out. So each feature has a base weight, and two more weights that are
 * multiplied by the numbers of the `GamePhase`.
 */
export type FeatureWeights = readonly [base: number, opponentProgress: number, ownProgress: number];

export type Weights = Readonly<Record<FeatureName, FeatureWeights>>;

export function gamePhaseOf({ input, handSizes, hand, cardsDrawn }: TurnOutcome): GamePhase {
  let smallestOpponentHand = Infinity;
  for (let seat = 0; seat < handSizes.length; seat++) {
    if (seat !== input.seat)
      smallestOpponentHand = Math.min(smallestOpponentHand, handSizes[seat]!);
  }
  return { opponentProgress: 1 / smallestOpponentHand, ownProgress: 1 / (hand.size + cardsDrawn) };
}

/** Creates a function that scores an outcome. A higher score is better, and a win is `Infinity`. */
export function createEvaluator(weights: Weights): (outcome: TurnOutcome) => number {
  const terms = FEATURE_NAMES.map((name) => {
    const [baseWeight, opponentWeight, ownWeight] = weights[name];
    return { feature: FEATURES[name], baseWeight, opponentWeight, ownWeight };
  });
  return (outcome) => {
    if (outcome.hand.size === 0) return Infinity;
    const { opponentProgress, ownProgress } = gamePhaseOf(outcome);
    let score = 0;
    for (const { feature, baseWeight, opponentWeight, ownWeight } of terms) {
      const weight = baseWeight + opponentWeight * opponentProgress + ownWeight * ownProgress;
      score += feature(outcome) * weight;
    }
    return score;
  };
}
