import type { Contest } from './scenarios.js';
import {
  FEATURES,
  createStrategyDriver,
  MutableMatch,
  createExpertStrategy,
  DEFAULT_NAMES,
  BUILT_IN_CATALOGUE,
  playRound,
} from './domain-internals.js';
import { seatPlayers, createStrategy, createRandomStream } from './domain-internals.js';
import { Learner, PHASES } from './learner.js';

/** The arena's streams are 0 and 1, so no seed of its repeats a deal of the tuner's. */
const TUNING = 2;

export interface Course {
  readonly seed: number;
  readonly lessons: number;
  /** Of the first lesson. The last has five times as many, since less is left to learn. */
  readonly rounds: number;
  /** Told of the share of rounds won in each contest, though the learner still tries things out. */
  onLesson?(lesson: number, shares: readonly number[]): void;
}

/** Learns weights from nothing. The same course gives the same weights. */
export async function tune(
  contests: readonly Contest[],
  { seed, lessons, rounds, onLesson }: Course,
): Promise<Record<string, number[]>> {
  const random = createRandomStream(seed, TUNING, 0);
  const learner = new Learner(contests.length, random);
  const pupil = createStrategyDriver(createExpertStrategy(learner.choose));
  const shares = contests.reduce((sum, { share }) => sum + share, 0);

  async function practise({ rivals, level, options }: Contest, count: number): Promise<number> {
    const match = seatPlayers(DEFAULT_NAMES.slice(0, rivals + 1), options, BUILT_IN_CATALOGUE);
    if (!match.ok) throw new RangeError(match.refusal.message);
    const rules = BUILT_IN_CATALOGUE.rulebookOf(match.value.table.rules);
    const rival = createStrategyDriver(createStrategy(level, random));
    let wins = 0;
    for (let round = 0; round < count; round++) {
      const seat = round % (rivals + 1);
      const liveMatch = new MutableMatch(match.value, rules, random, {});
      liveMatch.openRound();
      await playRound(
        liveMatch,
        liveMatch.table.players.map((_, each) => (each === seat ? pupil : rival)),
      );
      learner.endRound(liveMatch.table.winner === seat);
      wins += Number(liveMatch.table.winner === seat);
    }
    return wins / count;
  }

  for (let lesson = 1; lesson <= lessons; lesson++) {
    const progress = lesson / lessons;
    const won: number[] = [];
    for (const [i, contest] of contests.entries()) {
      learner.contest = i;
      won.push(
        await practise(contest, Math.ceil((rounds * (1 + 4 * progress) * contest.share) / shares)),
      );
    }
    learner.learn(0.5 - 0.35 * progress);
    onLesson?.(lesson, won);
  }
  const weights = learner.weights.map((weight) => Math.round(weight * 10) / 10 + 0);
  return Object.fromEntries(
    Object.keys(FEATURES).map((name, i) => [name, weights.slice(i * PHASES, (i + 1) * PHASES)]),
  );
}
