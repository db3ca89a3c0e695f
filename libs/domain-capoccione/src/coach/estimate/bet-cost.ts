import type { Code, CodeSpace } from '../solver/code-space.js';
import { leastTotal } from '../solver/lower-bounds.js';

// On average, finding one of n secrets takes about `BASE_BETS + slope * ln(n)` bets. The slope is
// `SLOPE_FACTOR` divided by the information in a reply, because better replies find a secret
// sooner. Both constants were fitted to boards with known totals.
const BASE_BETS = 1.15;
const SLOPE_FACTOR = 0.91;

/** Costs are whole thousandths of a bet, so that equal splits tie exactly. */
export const COST_UNITS_PER_BET = 1000;
/** The cost of a part that is smaller than this is computed once, in advance. */
const SMALL_PART_LIMIT = 1024;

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
  const bet = space.codeOf(Array.from({ length: pegs }, (_, peg) => peg % colours));
  const partSizes = new Int32Array(space.replyCount);
  for (let secret = 0; secret < space.size; secret++) partSizes[space.reply(bet, secret)]!++;
  return partSizes
    .filter((size) => size > 0)
    .reduce((sum, size) => sum + (size / space.size) * logarithm(space.size / size), 0);
}

/** The *cost* of a bet: an estimate of its total, from the sizes of its parts alone. */
export class BetCost {
  private readonly slope: number;
  private readonly costOfSmallPart: Int32Array;
  /** A counter for each reply. `ofBet` reuses this array for speed. */
  private readonly partSizes: Int32Array;

  constructor(private readonly space: CodeSpace) {
    this.slope = SLOPE_FACTOR / informationPerReply(space);
    this.costOfSmallPart = Int32Array.from({ length: SMALL_PART_LIMIT }, (_, size) =>
      this.ofPart(size),
    );
    this.partSizes = new Int32Array(space.replyCount);
  }

  /** The estimated total of the secrets when this bet comes first. */
  ofBet(secrets: readonly Code[], bet: Code): number {
    const { space, partSizes } = this;
    for (let reply = 0; reply < partSizes.length; reply++) partSizes[reply] = 0;
    for (let i = 0; i < secrets.length; i++) partSizes[space.reply(bet, secrets[i]!)]!++;
    return this.ofParts(partSizes, 0);
  }

  /** The same, from the number of secrets that give each reply. The numbers begin at `start`. */
  ofParts(partSizes: Int32Array, start: number): number {
    const { winningReply } = this.space;
    let cost = partSizes[start + winningReply]! * COST_UNITS_PER_BET;
    for (let reply = 0; reply < winningReply; reply++) {
      const size = partSizes[start + reply]!;
      cost += size < SMALL_PART_LIMIT ? this.costOfSmallPart[size]! : this.ofPart(size);
    }
    return cost;
  }

  /** One bet for each secret of a part, plus the estimated total of that part. */
  private ofPart(size: number): number {
    if (size === 0) return 0;
    const typicalTotal = size <= 2 ? 0 : size * (BASE_BETS + this.slope * logarithm(size));
    return Math.round(COST_UNITS_PER_BET * (size + Math.max(leastTotal(size), typicalTotal)));
  }
}
