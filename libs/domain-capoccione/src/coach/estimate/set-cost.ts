import type { Code, CodeSpace } from '../solver/code-space.js';

// On average, finding one of n secrets takes about `BASE_BETS + slope * ln(n)` bets. The slope is
// smaller on a board whose replies carry more information. Both constants were fitted to boards
// with known totals.
const BASE_BETS = 1.15;
const SLOPE_TIMES_INFORMATION = 0.93;

/** Costs are whole thousandths of a bet, so that equal splits tie exactly. */
export const COST_PER_BET = 1000;
const TABLE_SIZE = 1024;

/**
 * The natural logarithm of a number that is at least 1. Engines may round `Math.log` differently,
 * which could change a hint. Basic arithmetic gives the same result everywhere.
 */
export function logarithm(value: number): number {
  if (value >= 2) return Math.LN2 + logarithm(value / 2);
  // ln(x) = 2 * (r + r^3 / 3 + r^5 / 5 + ...), where r = (x - 1) / (x + 1).
  const ratio = (value - 1) / (value + 1);
  let sum = 0;
  let power = ratio;
  for (let exponent = 1; exponent < 20; exponent += 2) {
    sum += power / exponent;
    power *= ratio * ratio;
  }
  return 2 * sum;
}

/** The entropy of the reply to a first bet that has as many different colours as possible. */
function informationPerReply(space: CodeSpace): number {
  const { pegs, colours } = space.shape;
  const bet: Code = space.codeOf(Array.from({ length: pegs }, (_, peg) => peg % colours));
  const partSizes = new Int32Array(space.replyCount);
  for (let secret = 0; secret < space.size; secret++) partSizes[space.reply(bet, secret)]!++;
  return partSizes
    .filter((size) => size > 0)
    .reduce((sum, size) => sum + (size / space.size) * logarithm(space.size / size), 0);
}

/** Estimates totals from the sizes of sets alone, without any search. */
export class SetCost {
  private readonly slope: number;
  private readonly costOfSmallSet: Int32Array;
  /** A counter for each reply. All are 0 between calls of `ofBet`. */
  private readonly partSizes: Int32Array;

  constructor(private readonly space: CodeSpace) {
    this.slope = SLOPE_TIMES_INFORMATION / informationPerReply(space);
    this.costOfSmallSet = Int32Array.from({ length: TABLE_SIZE }, (_, size) => this.ofSize(size));
    this.partSizes = new Int32Array(space.replyCount);
  }

  /** The estimated total of the secrets when this bet comes first, in units of cost. */
  ofBet(secrets: readonly Code[], bet: Code): number {
    const { space, partSizes, costOfSmallSet } = this;
    for (let i = 0; i < secrets.length; i++) partSizes[space.reply(bet, secrets[i]!)]!++;
    partSizes[space.winningReply] = 0;
    let cost = secrets.length * COST_PER_BET;
    for (let reply = 0; reply < partSizes.length; reply++) {
      const size = partSizes[reply]!;
      cost += size < TABLE_SIZE ? costOfSmallSet[size]! : this.ofSize(size);
      partSizes[reply] = 0;
    }
    return cost;
  }

  private ofSize(size: number): number {
    if (size === 0) return 0;
    if (size === 1) return COST_PER_BET;
    const leastPossible = 2 * size - 1;
    const typical = size === 2 ? leastPossible : size * (BASE_BETS + this.slope * logarithm(size));
    return Math.round(COST_PER_BET * Math.max(leastPossible, typical));
  }
}
