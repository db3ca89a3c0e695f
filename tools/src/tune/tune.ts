// The training loop. In each lesson, the expert plays a batch of rounds in every scenario, and then
// its weights are updated once. learner.ts explains the method.
import type { Random } from '@arbitro/domain-uno';
import {
  BUILT_IN_CATALOGUE,
  createExpertStrategy,
  createRandomStream,
  createStrategy,
  createStrategyDriver,
  DEFAULT_NAMES,
  MutableMatch,
  playRound,
  seatPlayers,
} from './domain-internals.js';
import { weightTableOf, type WeightTable } from './feature-vector.js';
import { Learner } from './learner.js';
import type { Scenario } from './scenarios.js';

// Later lessons have less left to learn, so they play more rounds and take smaller steps.
// `progress` grows with each lesson, and is 1 in the last one.
const roundsFactorAt = (progress: number): number => 1 + 4 * progress;
const stepSizeAt = (progress: number): number => 0.5 - 0.35 * progress;

export interface TuningOptions {
  readonly seed: number;
  /** How many times the weights are updated. */
  readonly lessons: number;
  /** The lessons start at about this many rounds each, and grow to five times as many. */
  readonly rounds: number;
  /**
   * Called after each lesson, with the share of rounds that the learner won in each scenario.
   * The learner is exploring in those rounds, so it does not always make its best move.
   */
  onLesson?(lesson: number, winRates: readonly number[]): void;
}

/** Learns the expert's weights, starting from zero. The same arguments give the same weights. */
export async function tune(
  scenarios: readonly Scenario[],
  { seed, lessons, rounds, onLesson }: TuningOptions,
): Promise<WeightTable> {
  const random = createRandomStream(seed, 'tuning', 0);
  const learner = new Learner(scenarios.length, random);
  const totalFrequency = scenarios.reduce((sum, { frequency }) => sum + frequency, 0);

  for (let lesson = 1; lesson <= lessons; lesson++) {
    const progress = lesson / lessons;
    const lessonRounds = rounds * roundsFactorAt(progress);
    const winRates: number[] = [];
    for (const [scenarioIndex, scenario] of scenarios.entries()) {
      learner.scenarioIndex = scenarioIndex;
      const scenarioRounds = Math.ceil((lessonRounds * scenario.frequency) / totalFrequency);
      const wins = await playScenario(learner, scenario, scenarioRounds, random);
      winRates.push(wins / scenarioRounds);
    }
    learner.updateWeights(stepSizeAt(progress));
    onLesson?.(lesson, winRates);
  }
  return weightTableOf(learner.weights);
}

/** Plays some rounds, with the learner in each seat in turn. Returns how many of them it won. */
async function playScenario(
  learner: Learner,
  { opponents, level, options }: Scenario,
  rounds: number,
  random: Random,
): Promise<number> {
  const players = DEFAULT_NAMES.slice(0, opponents + 1);
  const seated = seatPlayers(players, options, BUILT_IN_CATALOGUE);
  if (!seated.ok) throw new RangeError(seated.refusal.message);
  const rules = BUILT_IN_CATALOGUE.rulebookOf(seated.value.table.rules);
  const learnerDriver = createStrategyDriver(createExpertStrategy(learner.selectMove));
  const opponentDriver = createStrategyDriver(createStrategy(level, random));

  let wins = 0;
  for (let round = 0; round < rounds; round++) {
    const learnerSeat = round % players.length;
    const drivers = players.map((_, seat) =>
      seat === learnerSeat ? learnerDriver : opponentDriver,
    );
    const match = new MutableMatch(seated.value, rules, random, {});
    match.openRound();
    const result = await playRound(match, drivers);
    const isWon = result.kind === 'won' && result.seat === learnerSeat;
    learner.endRound({ isWon });
    if (isWon) wins++;
  }
  return wins;
}
