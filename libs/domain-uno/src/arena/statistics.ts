/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.96;

/**
 * The 95% Wilson score interval of a share of wins. Unlike the simple normal approximation, it is
 * also reliable for few rounds, and for a share near 0 or 1.
 */
export function wilsonInterval(wins: number, rounds: number): { low: number; high: number } {
  const centre = wins + Z ** 2 / 2;
  const margin = Z * Math.sqrt((wins * (rounds - wins)) / rounds + Z ** 2 / 4);
  const denominator = rounds + Z ** 2;
  // At the two extremes, rounding could make the formula miss exactly 0 or exactly 1.
  return {
    low: wins === 0 ? 0 : (centre - margin) / denominator,
    high: wins === rounds ? 1 : (centre + margin) / denominator,
  };
}

/**
 * Whether two equally strong bots could plausibly split their wins this unevenly.
 * This is a sign test at the 95% level, and the `- 1` is its continuity correction.
 */
export const couldBeLuck = (wins: number, otherWins: number): boolean =>
  Math.abs(wins - otherWins) - 1 <= Z * Math.sqrt(wins + otherWins);
