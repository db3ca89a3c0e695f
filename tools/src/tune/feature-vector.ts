// The expert's score is linear in its weights, so the tuner can treat the weights as one flat
// vector. The score of an outcome is then the dot product of that vector and its feature vector.
import { FEATURE_NAMES, FEATURES, gamePhaseOf, type TurnOutcome } from './domain-internals.js';
import { zeros } from './vectors.js';

const FEATURE_FUNCTIONS: ((outcome: TurnOutcome) => number)[] = Object.values(FEATURES);

/** The base weight, and one weight for each number of the game phase. */
const WEIGHTS_PER_FEATURE = 3;

export const WEIGHT_COUNT = FEATURE_NAMES.length * WEIGHTS_PER_FEATURE;

/** The weights of each feature, by the name of the feature. */
export type WeightTable = Record<string, number[]>;

/** For each weight, the number by which the expert's evaluation multiplies it. */
export function featureVectorOf(outcome: TurnOutcome): number[] {
  const { opponentProgress, ownProgress } = gamePhaseOf(outcome);
  const vector = zeros(WEIGHT_COUNT);
  FEATURE_FUNCTIONS.forEach((feature, i) => {
    const value = feature(outcome);
    const start = i * WEIGHTS_PER_FEATURE;
    vector[start] = value;
    vector[start + 1] = value * opponentProgress;
    vector[start + 2] = value * ownProgress;
  });
  return vector;
}

/** Groups a flat vector of weights by feature, and rounds each weight to one decimal. */
export function weightTableOf(weights: readonly number[]): WeightTable {
  // Adding 0 turns -0 into 0.
  const rounded = weights.map((weight) => Math.round(weight * 10) / 10 + 0);
  return Object.fromEntries(
    FEATURE_NAMES.map((name, i) => {
      const start = i * WEIGHTS_PER_FEATURE;
      return [name, rounded.slice(start, start + WEIGHTS_PER_FEATURE)];
    }),
  );
}
