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
  const firstBet = (bets: readonly Code[], sharedReplies: number): Code | undefined =>
    bets.find((bet) => sharesAtMost(sharedReplies, space, secrets, bet));

  const ownBet = firstBet(secrets, 0);
  if (ownBet !== undefined) return { bet: ownBet, total, worstCase: Math.min(secrets.length, 2) };
  // Any other plan takes at least one bet more. These are the two ways to take exactly one more.
  const outsideBet = firstBet(space.everyCode(), 0);
  if (outsideBet !== undefined) return { bet: outsideBet, total: total + 1, worstCase: 2 };
  const betWithOnePair = firstBet(secrets, 1);
  if (betWithOnePair !== undefined) return { bet: betWithOnePair, total: total + 1, worstCase: 3 };
  return undefined;
}

/** Whether at most `limit` secrets give the bet the same reply as an earlier secret. */
function sharesAtMost(
  limit: number,
  space: CodeSpace,
  secrets: readonly Code[],
  bet: Code,
): boolean {
  let replySet = 0;
  let shared = 0;
  for (let i = 0; i < secrets.length && shared <= limit; i++) {
    const replyBit = 1 << space.reply(bet, secrets[i]!);
    if ((replySet & replyBit) !== 0) shared++;
    replySet |= replyBit;
  }
  return shared <= limit;
}
