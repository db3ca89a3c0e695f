// Learns the expert's weights by reinforcement learning. The method is natural actor-critic:
//
// - The actor is the expert itself. To explore, it does not always take the best outcome. It picks
//   one at random, and an outcome with a higher score is more likely (a softmax policy).
// - The critic is a logistic model that estimates the probability of winning from a position.
// - After a round, each decision gets an advantage: how much better the round went from there than
//   the critic had expected. This removes much of the luck of the deal.
// - After many rounds, a linear regression finds which features explain the advantages. Its
//   coefficients are the natural gradient, and the actor's weights take a step in that direction.
import type { Random } from '@arbitro/domain-uno';
import { TurnSearch, type MoveSelector } from './domain-internals.js';
import { featureVectorOf, WEIGHT_COUNT } from './feature-vector.js';
import { RidgeRegression } from './regression.js';
import { dot, zeros } from './vectors.js';

/** The λ of TD(λ). A decision gets this much of the credit that the decision after it gets. */
const TRACE_DECAY = 0.75;
/** Each update first multiplies the weights by this, so that a useless weight fades to zero. */
const WEIGHT_DECAY = 0.97;
const ACTOR_RIDGE = 1e-4;
const CRITIC_RIDGE = 1e-5;
/** The critic learns from only one decision in this many. */
const CRITIC_SAMPLE_INTERVAL = 3;
/** This lower limit keeps the critic's steps small where it is almost sure of the result. */
const MIN_CRITIC_CURVATURE = 0.05;

/** One outcome of one candidate move. */
interface Option {
  readonly moveIndex: number;
  readonly features: number[];
}

interface WeightedOption extends Option {
  /** It is proportional to the probability that the actor picks this option. */
  readonly likelihood: number;
}

interface Decision {
  /** The critic's input: the mean features of all options, then a 1 that marks the scenario. */
  readonly position: number[];
  /** The mean features of the chosen move, minus those of all options. */
  readonly policyGradient: number[];
}

export class Learner {
  /** The actor's weights, which are the result of the training. */
  readonly weights = zeros(WEIGHT_COUNT);
  /** The scenario that is being played. The critic needs it, because some are easier to win. */
  scenarioIndex = 0;
  private readonly criticWeights: number[];
  private actorRegression = new RidgeRegression(WEIGHT_COUNT, ACTOR_RIDGE);
  private criticRegression: RidgeRegression;
  private roundDecisions: Decision[] = [];
  private decisionCount = 0;

  constructor(
    scenarioCount: number,
    private readonly random: Random,
  ) {
    this.criticWeights = zeros(WEIGHT_COUNT + scenarioCount);
    this.criticRegression = new RidgeRegression(this.criticWeights.length, CRITIC_RIDGE);
  }

  /** Picks a move with the actor's policy, and records the decision. A win is always taken. */
  readonly selectMove: MoveSelector = (input, candidates) => {
    const search = new TurnSearch(input);
    const options: Option[] = [];
    let winningIndex: number | undefined;
    candidates.forEach((move, moveIndex) => {
      search.forEachOutcome(move, (outcome) => {
        if (outcome.hand.size === 0) winningIndex = moveIndex;
        else options.push({ moveIndex, features: featureVectorOf(outcome) });
      });
    });
    if (winningIndex !== undefined) return candidates[winningIndex]!;

    const weightedOptions = applySoftmax(options, this.weights);
    const { moveIndex } = pickByLikelihood(weightedOptions, this.random);
    this.recordDecision(weightedOptions, moveIndex);
    return candidates[moveIndex]!;
  };

  /** Turns the decisions of a round into samples, going from the last decision back to the first. */
  endRound({ isWon }: { isWon: boolean }): void {
    // The λ-return: a mix of the real result and of the critic's estimates at later decisions.
    let target = Number(isWon);
    for (const { position, policyGradient } of this.roundDecisions.toReversed()) {
      const winChance = sigmoid(dot(position, this.criticWeights));
      const advantage = target - winChance;
      this.actorRegression.addSample(policyGradient, advantage);
      if (this.decisionCount % CRITIC_SAMPLE_INTERVAL === 0) {
        const curvature = Math.max(winChance * (1 - winChance), MIN_CRITIC_CURVATURE);
        this.criticRegression.addSample(position, advantage, curvature);
      }
      this.decisionCount++;
      target = TRACE_DECAY * target + (1 - TRACE_DECAY) * winChance;
    }
    this.roundDecisions = [];
  }

  /**
   * Updates the actor and the critic from the rounds since the last update. The actor's step is
   * normalised, so that `stepSize` says how much its probabilities change, not its weights.
   */
  updateWeights(stepSize: number): void {
    const actorFit = this.actorRegression.fit();
    const gradientLength = Math.sqrt(actorFit.meanSquare);
    for (const [i, gradient] of actorFit.coefficients.entries()) {
      this.weights[i] = this.weights[i]! * WEIGHT_DECAY + (gradient * stepSize) / gradientLength;
    }
    for (const [i, change] of this.criticRegression.fit().coefficients.entries()) {
      this.criticWeights[i]! += change;
    }
    this.actorRegression = new RidgeRegression(WEIGHT_COUNT, ACTOR_RIDGE);
    this.criticRegression = new RidgeRegression(this.criticWeights.length, CRITIC_RIDGE);
  }

  private recordDecision(options: readonly WeightedOption[], chosenIndex: number): void {
    const position = meanFeaturesOf(options, this.criticWeights.length);
    position[WEIGHT_COUNT + this.scenarioIndex] = 1;
    const chosenOptions = options.filter(({ moveIndex }) => moveIndex === chosenIndex);
    const chosenFeatures = meanFeaturesOf(chosenOptions, WEIGHT_COUNT);
    const policyGradient = chosenFeatures.map((value, i) => value - position[i]!);
    this.roundDecisions.push({ position, policyGradient });
  }
}

const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));

const totalLikelihoodOf = (options: readonly WeightedOption[]): number =>
  options.reduce((sum, { likelihood }) => sum + likelihood, 0);

function applySoftmax(options: readonly Option[], weights: readonly number[]): WeightedOption[] {
  const scores = options.map(({ features }) => dot(features, weights));
  // Subtracting the best score keeps `exp` from overflowing, and changes no probability.
  const bestScore = Math.max(...scores);
  return options.map(({ moveIndex, features }, i) => ({
    moveIndex,
    features,
    likelihood: Math.exp(scores[i]! - bestScore),
  }));
}

function pickByLikelihood(options: readonly WeightedOption[], random: Random): WeightedOption {
  let remaining = random() * totalLikelihoodOf(options);
  for (const option of options) {
    remaining -= option.likelihood;
    if (remaining < 0) return option;
  }
  // Only a rounding error leads here. The most likely option is then taken.
  return options.reduce((best, option) => (option.likelihood > best.likelihood ? option : best));
}

/** The mean of the options' features, weighted by likelihood, and padded with zeros to `length`. */
function meanFeaturesOf(options: readonly WeightedOption[], length: number): number[] {
  const total = totalLikelihoodOf(options);
  const mean = zeros(length);
  for (const { features, likelihood } of options) {
    for (let i = 0; i < WEIGHT_COUNT; i++) mean[i]! += (features[i]! * likelihood) / total;
  }
  return mean;
}
