import type { Code, CodeSpace } from './code-space.js';
import { leastTotal } from './lower-bounds.js';
import type { Plan } from './solver.js';

/**
 * The best plan for a few secrets that are easy to tell apart, or undefined for any other set. It
 * is the plan that the solver finds without a limit on bets. It needs no table and no search, so it
 * is quick even on the largest board.
 */
export function quickPlan(space: CodeSpace, secrets: readonly Code[]): Plan | undefined {
  if (secrets.length > space.replyCount) return undefined;
  const total = leastTotal(secrets.length);
  const findBet = (bets: readonly Code[], maxCollisions: number): Code | undefined =>
    bets.find((bet) => hasFewCollisions(space, secrets, bet, maxCollisions));

  // The best case is a possible secret to which every secret gives a different reply.
  const consistentBet = findBet(secrets, 0);
  if (consistentBet !== undefined)
    return { bet: consistentBet, total, worstCase: Math.min(secrets.length, 2) };
  // Any other plan takes at least one bet more. These are the two ways to take exactly one more.
  const inconsistentBet = findBet(space.everyCode(), 0);
  if (inconsistentBet !== undefined)
    return { bet: inconsistentBet, total: total + 1, worstCase: 2 };
  const betWithOnePair = findBet(secrets, 1);
  if (betWithOnePair !== undefined) return { bet: betWithOnePair, total: total + 1, worstCase: 3 };
  return undefined;
}

/** A *collision* is a secret that gives the bet the same reply as an earlier secret. */
function hasFewCollisions(
  space: CodeSpace,
  secrets: readonly Code[],
  bet: Code,
  maxCollisions: number,
): boolean {
  let replySet = 0;
  let collisions = 0;
  for (let i = 0; i < secrets.length && collisions <= maxCollisions; i++) {
    const replyBit = 1 << space.reply(bet, secrets[i]!);
    if ((replySet & replyBit) !== 0) collisions++;
    replySet |= replyBit;
  }
  return collisions <= maxCollisions;
}
