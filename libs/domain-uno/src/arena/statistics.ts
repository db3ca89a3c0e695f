/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.96;

/** Wilson's interval, which stays honest for few rounds and for shares near 0 or 1. */
export function boundsOf(wins: number, rounds: number): { low: number; high: number } {
  const middle = wins + Z ** 2 / 2;
  const reach = Z * Math.sqrt((wins * (rounds - wins)) / rounds + Z ** 2 / 4);
  const whole = rounds + Z ** 2;
  return {
    low: wins === 0 ? 0 : (middle - reach) / whole,
    high: wins === rounds ? 1 : (middle + reach) / whole,
  };
}

/** A sign test at 95%: whether two equal bots would often split their wins this unevenly. */
export const couldBeLuck = (wins: number, others: number): boolean =>
  Math.abs(wins - others) - 1 <= Z * Math.sqrt(wins + others);
