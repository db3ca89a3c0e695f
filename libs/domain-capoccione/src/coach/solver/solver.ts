import type { Code, CodeSpace } from './code-space.js';
import { Search, type Position } from './search.js';
import { WORK, WorkBudget } from './work.js';

/** The next bet, and what it costs to finish the game with best play after it. */
export interface Plan {
  readonly bet: Code;
  /** The number of bets that it takes to find each possible secret, summed over those secrets. */
  readonly total: number;
  /**
   * The most bets that any secret takes. It is Infinity if the plan may not win in the bets left.
   */
  readonly worstCase: number;
}

/**
 * Chooses the best bet on one board. `Search` finds the best total, and this class finds a bet that
 * reaches it. A solver caches its work between calls.
 */
export class Solver {
  private readonly search: Search;

  constructor(
    private readonly space: CodeSpace,
    private readonly budget = new WorkBudget(),
  ) {
    this.search = new Search(space, budget);
  }

  /**
   * The plan with the lowest total among those that are sure to win in the bets left. If no plan is
   * sure to win, it is the best one that bets a possible secret.
   */
  plan(position: Position): Plan {
    const { secrets, betsLeft } = position;
    if (secrets.length === 1) return { bet: secrets[0]!, total: 1, worstCase: 1 };
    const unlimited = { ...position, betsLeft: Infinity };
    const bestOnAverage = this.planWithTotal(unlimited, this.search.total(unlimited));
    if (bestOnAverage.worstCase <= betsLeft) return bestOnAverage;

    const totalWithinLimit = this.search.total(position);
    return totalWithinLimit < Infinity
      ? this.planWithTotal(unlimited, totalWithinLimit)
      : this.bestGamble(unlimited);
  }

  /** The total when this bet comes first, and best play follows. */
  totalStartingWith(position: Position, bet: Code): number {
    return this.search.totalWithFirstBet(position, bet);
  }

  /**
   * Of the plans that reach this total, picks one with the smallest worst case. It raises the limit
   * on bets step by step, until the total can be reached within the limit.
   */
  private planWithTotal(unlimited: Position, total: number): Plan {
    const cutoff = total + 1;
    // The longest game takes at least as many bets as the average game.
    let worstCase = Math.ceil(total / unlimited.secrets.length);
    while (this.search.total({ ...unlimited, betsLeft: worstCase }, cutoff) >= cutoff) worstCase++;

    const position = { ...unlimited, betsLeft: worstCase };
    const candidates = this.search.candidates(position, cutoff).map(({ bet }) => bet);
    const bet = this.inOrderOfPreference(candidates, position.secrets).find(
      (candidate) => this.search.totalWithFirstBet(position, candidate, cutoff) < cutoff,
    )!;
    return { bet, total, worstCase };
  }

  /**
   * Breaks ties between bets. It prefers the bet whose largest part is smallest, then a bet that
   * can win at once, and then the lowest code.
   */
  private inOrderOfPreference(bets: readonly Code[], secrets: readonly Code[]): Code[] {
    this.budget.spend(bets.length * (WORK.sortBet + secrets.length * WORK.placeSecretInPart));
    return bets
      .map((bet) => ({
        bet,
        largestPart: Math.max(...this.space.partition(secrets, bet).map((part) => part.length)),
        canWin: secrets.includes(bet),
      }))
      .sort(
        (a, b) =>
          a.largestPart - b.largestPart || Number(b.canWin) - Number(a.canWin) || a.bet - b.bet,
      )
      .map(({ bet }) => bet);
  }

  /** The possible secret that gives the lowest total as the next bet. */
  private bestGamble(unlimited: Position): Plan {
    let best = { bet: unlimited.secrets[0]!, total: Infinity };
    for (const { bet, lowerBound } of this.search.candidates(unlimited, Infinity)) {
      if (lowerBound >= best.total || !unlimited.secrets.includes(bet)) continue;
      const total = this.search.totalWithFirstBet(unlimited, bet, best.total);
      if (total < best.total) best = { bet, total };
    }
    return { ...best, worstCase: Infinity };
  }
}
