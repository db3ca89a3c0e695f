import { markBet, type Marks } from './marks.js';
import { COLOURS, type Sequence } from './sequence.js';

/** Every sequence of a length. The day's secret depends on this order. */
export const everySequence = (length: number): Sequence[] =>
  length === 0
    ? ['']
    : everySequence(length - 1).flatMap((start) => COLOURS.map(({ initial }) => start + initial));

/** Ranks marks by their `OK`, and then their `QUASI`. */
const rankOf = ({ beccati, quasiBeccati }: Marks): number => beccati * 10 + quasiBeccati;

/** All secrets that give these bets the same marks as `secret` does. */
export function secretsLike(
  secret: Sequence,
  bets: readonly { readonly sequence: Sequence }[],
): Sequence[] {
  let fitting = everySequence(secret.length);
  for (const bet of new Set(bets.map(({ sequence }) => sequence))) {
    const rank = rankOf(markBet(secret, bet));
    fitting = fitting.filter((other) => rankOf(markBet(other, bet)) === rank);
  }
  return fitting;
}

/**
 * Groups the secrets by the marks that they give this bet, and picks a secret from the largest
 * group. In a tie, it takes the group with the poorest marks.
 */
export function dodge(possible: readonly Sequence[], bet: Sequence, preferred: Sequence): Sequence {
  const groups: Sequence[][] = [];
  for (const secret of possible) (groups[rankOf(markBet(secret, bet))] ??= []).push(secret);
  const largest = groups.reduce((best, group) => (group.length > best.length ? group : best));
  return largest.includes(preferred) ? preferred : largest[0]!;
}
