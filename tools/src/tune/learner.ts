// Natural actor-critic. The actor is the expert, choosing by lot with better prospects likelier.
// The critic guesses its chance of winning, so that a choice is judged by what it changed.
import type { Random } from '@arbitro/domain-uno';
import {
  FEATURES,
  phasesOf,
  TurnSearch,
  type MoveSelector,
  type TurnOutcome,
} from './domain-internals.js';
import { dot, Regression, zeros } from './regression.js';

const CONSIDERATIONS: ((prospect: TurnOutcome) => number)[] = Object.values(FEATURES);
export const PHASES = 3;
const SIZE = CONSIDERATIONS.length * PHASES;

/** How much of a later surprise is put down to a choice, for each choice in between. */
const TRACE = 0.75;
const RIDGE = { actor: 1e-4, critic: 1e-5 };
/** Each lesson forgets a little, so that a weight which does nothing fades instead of wandering. */
const KEPT = 0.97;
const CRITIC_SAMPLES_EVERY = 3;

interface Option {
  readonly move: number;
  readonly features: number[];
  chance: number;
}

interface Decision {
  /** The position, for the critic: the mean prospect, and which contest this is. */
  readonly position: number[];
  /** How the move that was made differs from the mean. */
  readonly difference: number[];
}

function featuresOf(prospect: TurnOutcome): number[] {
  const phases = phasesOf(prospect);
  const features = zeros(SIZE);
  CONSIDERATIONS.forEach((consider, i) => {
    const value = consider(prospect);
    for (let phase = 0; phase < PHASES; phase++)
      features[i * PHASES + phase] = value * phases[phase]!;
  });
  return features;
}

function meanOf(options: readonly Option[], size: number): number[] {
  const total = options.reduce((sum, { chance }) => sum + chance, 0);
  const mean = zeros(size);
  for (const { features, chance } of options)
    for (let i = 0; i < SIZE; i++) mean[i]! += (features[i]! * chance) / total;
  return mean;
}

export class Learner {
  readonly weights = zeros(SIZE);
  /** Which contest is being played. */
  contest = 0;
  private readonly criticWeights: number[];
  private actor = new Regression(SIZE);
  private critic: Regression;
  private decisions: Decision[] = [];
  private seen = 0;

  constructor(
    contests: number,
    private readonly random: Random,
  ) {
    this.criticWeights = zeros(SIZE + contests);
    this.critic = new Regression(SIZE + contests);
  }

  readonly choose: MoveSelector = (sight, moves) => {
    const prospects = new TurnSearch(sight);
    const options: Option[] = [];
    let winning: number | undefined;
    moves.forEach((choice, move) =>
      prospects.forEachOutcome(choice, (prospect) => {
        if (prospect.hand.size === 0) winning = move;
        else options.push({ move, features: featuresOf(prospect), chance: 0 });
      }),
    );
    if (winning !== undefined) return moves[winning]!;

    const { move } = this.drawLot(options);
    const position = meanOf(options, this.criticWeights.length);
    position[SIZE + this.contest] = 1;
    const made = meanOf(
      options.filter((option) => option.move === move),
      SIZE,
    );
    this.decisions.push({ position, difference: made.map((value, i) => value - position[i]!) });
    return moves[move]!;
  };

  /** Shares out the round's result among its decisions. */
  endRound(isWon: boolean): void {
    let outcome = Number(isWon);
    for (const { position, difference } of this.decisions.reverse()) {
      const expected = 1 / (1 + Math.exp(-dot(position, this.criticWeights)));
      this.actor.add(difference, outcome - expected);
      if (this.seen++ % CRITIC_SAMPLES_EVERY === 0)
        this.critic.add(position, outcome - expected, Math.max(expected * (1 - expected), 0.05));
      outcome = TRACE * outcome + (1 - TRACE) * expected;
    }
    this.decisions = [];
  }

  /** Learns from the rounds since the last lesson. `step` is how far the choices' odds may move. */
  learn(step: number): void {
    const { coefficients, spread } = this.actor.fit(RIDGE.actor);
    coefficients.forEach(
      (change, i) =>
        (this.weights[i] = this.weights[i]! * KEPT + (change * step) / Math.sqrt(spread)),
    );
    this.critic
      .fit(RIDGE.critic)
      .coefficients.forEach((change, i) => (this.criticWeights[i]! += change));
    this.actor = new Regression(SIZE);
    this.critic = new Regression(this.criticWeights.length);
  }

  private drawLot(options: readonly Option[]): Option {
    const ratings = options.map(({ features }) => dot(features, this.weights));
    const best = Math.max(...ratings);
    let total = 0;
    options.forEach((option, i) => (total += option.chance = Math.exp(ratings[i]! - best)));
    let lot = this.random() * total;
    return options.find(({ chance }) => (lot -= chance) < 0) ?? options[ratings.indexOf(best)]!;
  }
}
