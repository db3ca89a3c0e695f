// Ranks bets by their cost (bet-cost.ts), in positions that are too large for a table of replies.
import type { Code } from '../solver/code-space.js';
import type { BetCost } from './bet-cost.js';

/** The most replies that one ranking computes. */
const MAX_REPLIES = 8_000_000;
/** Adding up the cost of a bet takes about as long as computing this many replies. */
const OVERHEAD_PER_BET = 4;
const MIN_SAMPLED_SECRETS = 250;
/** The most bets that go on from the first round, with its sample, to the second. */
const MAX_FINALISTS = 200;
const GOLDEN_RATIO = 0.6180339887498949;

export interface RankedBet {
  readonly bet: Code;
  readonly cost: number;
}

/** The `count` bets with the lowest cost, best first. In a tie, the earlier bet comes first. */
export function cheapestBets(
  bets: ArrayLike<Code>,
  count: number,
  costAt: (index: number) => number,
): RankedBet[] {
  const ranked: RankedBet[] = [];
  for (let i = 0; i < bets.length; i++) {
    const cost = costAt(i);
    if (ranked.length === count && cost >= ranked[count - 1]!.cost) continue;
    const place = ranked.findLastIndex((other) => other.cost <= cost) + 1;
    ranked.splice(place, 0, { bet: bets[i]!, cost });
    if (ranked.length > count) ranked.pop();
  }
  return ranked;
}

/** An even sample. Steps of the golden ratio do not follow any pattern in the order of the codes. */
function sample(codes: ArrayLike<Code>, count: number): Code[] {
  if (codes.length <= count) return Array.from(codes);
  const codeAt = (step: number): Code =>
    codes[Math.floor(((step * GOLDEN_RATIO) % 1) * codes.length)]!;
  return Array.from({ length: count }, (_, step) => codeAt(step));
}

/**
 * The bet with the lowest cost. If there is too much to compare, a first round uses a sample of the
 * secrets, and perhaps of the bets too. Only its finalists are then tried on every secret.
 */
export function cheapestBetBySampling(
  betCost: BetCost,
  secrets: readonly Code[],
  bets: ArrayLike<Code>,
): RankedBet {
  const secretCount = Math.max(MIN_SAMPLED_SECRETS, Math.floor(MAX_REPLIES / bets.length));
  const someSecrets = sample(secrets, secretCount);
  const betCount = Math.ceil(MAX_REPLIES / (someSecrets.length + OVERHEAD_PER_BET));
  // A sample of bets could miss the possible secrets, which have the chance to win at once.
  const consistentBets = betCount < bets.length ? sample(secrets, MIN_SAMPLED_SECRETS) : [];
  const someBets = consistentBets.concat(sample(bets, betCount));

  const finalistCount = Math.min(MAX_FINALISTS, Math.ceil(MAX_REPLIES / 2 / secrets.length));
  const finalists = cheapestBets(someBets, finalistCount, (i) =>
    betCost.ofBet(someSecrets, someBets[i]!),
  ).map(({ bet }) => bet);
  return cheapestBets(finalists, 1, (i) => betCost.ofBet(secrets, finalists[i]!))[0]!;
}
