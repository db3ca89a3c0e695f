import { BetScanner } from '../solver/bet-scanner.js';
import type { Code, CodeSpace } from '../solver/code-space.js';
import { DistinctBets } from '../solver/distinct-bets.js';
import { leastTotal } from '../solver/lower-bounds.js';
import { ReplyTable } from '../solver/reply-table.js';
import type { Position } from '../solver/search.js';
import { WORK, type WorkBudget } from '../solver/work.js';
import { cheapestBets, type RankedBet } from './ranking.js';
import type { BetCost } from './bet-cost.js';

/** The cheapest bet nearly always leaves the most parts, or one part fewer. */
const SLACK_IN_PLAYOUT = 1;

/**
 * *Plays out* a bet: it plays on against every secret, always with the cheapest bet, and counts the
 * bets that this takes. The result is the total of a real strategy, so it compares two bets much
 * better than their costs do.
 */
export class Playouts {
  private readonly table: ReplyTable;
  private readonly scanner: BetScanner;
  private readonly distinctBets: DistinctBets;

  constructor(
    private readonly space: CodeSpace,
    private readonly betCost: BetCost,
    private readonly budget: WorkBudget,
  ) {
    this.table = new ReplyTable(space, budget);
    this.scanner = new BetScanner(this.table, budget);
    this.distinctBets = new DistinctBets(space, budget);
  }

  /** The cheapest bets, among those that leave the most parts or up to `slack` parts fewer. */
  promisingBets({ secrets, symmetry }: Position, count: number, slack: number): RankedBet[] {
    const distinctBets = this.distinctBets.list(secrets, symmetry);
    const bets = this.scanner.betsWithMostReplies(secrets, distinctBets, slack);
    const partSizes = this.table.partSizes(secrets, bets);
    const { replyCount } = this.space;
    return cheapestBets(bets, count, (i) => this.betCost.ofParts(partSizes, i * replyCount));
  }

  totalStartingWith({ secrets, symmetry, betsLeft }: Position, bet: Code): number {
    this.budget.spend(WORK.tryBet + secrets.length * WORK.placeSecretInPart);
    const partSymmetry = symmetry.afterBet(bet);
    let total = secrets.length;
    for (const part of this.space.partition(secrets, bet))
      total += this.total({ secrets: part, symmetry: partSymmetry, betsLeft: betsLeft - 1 });
    return total;
  }

  private total(position: Position): number {
    const { secrets } = position;
    if (secrets.length <= 2) return leastTotal(secrets.length);
    // A consistent bet is the best if it leaves only single secrets, apart from one pair at most.
    // That pair takes one extra bet.
    const extraBets = secrets.length - 1 - this.scanner.bestConsistentBet(secrets).partCount;
    if (extraBets <= 1) return leastTotal(secrets.length) + extraBets;
    const { bet } = this.promisingBets(position, 1, SLACK_IN_PLAYOUT)[0]!;
    return this.totalStartingWith(position, bet);
  }
}
