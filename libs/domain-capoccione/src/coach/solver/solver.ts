import { ReplyTable, type Code } from './reply-table.js';
import { Search, type Position } from './search.js';
import { Symmetry } from './symmetry.js';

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
  readonly table: ReplyTable;
  private readonly search: Search;
  private readonly fullSymmetry: Symmetry;

  constructor(pegs: number, colours: number) {
    this.table = new ReplyTable(pegs, colours);
    this.search = new Search(this.table);
    this.fullSymmetry = Symmetry.ofEmptyBoard(this.table);
  }

  /**
   * The plan with the lowest total among those that are sure to win in the bets left. If no plan is
   * sure to win, it is the best one that bets a possible secret.
   */
  plan(secrets: readonly Code[], betsLeft = Infinity): Plan {
    if (secrets.length === 1) return { bet: secrets[0]!, total: 1, worstCase: 1 };
    const unlimited = this.unlimitedPosition(secrets);
    const bestOnAverage = this.planWithTotal(unlimited, this.search.total(unlimited));
    if (bestOnAverage.worstCase <= betsLeft) return bestOnAverage;

    const totalWithinLimit = this.search.total({ ...unlimited, betsLeft });
    return totalWithinLimit < Infinity
      ? this.planWithTotal(unlimited, totalWithinLimit)
      : this.bestGamble(unlimited);
  }

  /** The total when this bet comes first and best play follows, with no limit on bets. */
  totalStartingWith(secrets: readonly Code[], bet: Code): number {
    return this.table
      .partition(secrets, bet)
      .reduce((sum, part) => sum + this.search.total(this.unlimitedPosition(part)), secrets.length);
  }

  private unlimitedPosition(secrets: readonly Code[]): Position {
    return { secrets, symmetry: this.fullSymmetry.forSecrets(secrets), betsLeft: Infinity };
  }

  /** Of the plans that reach this total, picks one with the smallest worst case. */
  private planWithTotal(unlimited: Position, total: number): Plan {
    const cutoff = total + 1;
    // Two or more secrets cannot all be found with one bet.
    let worstCase = 2;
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
    return bets
      .map((bet) => ({
        bet,
        largestPart: Math.max(...this.table.partition(secrets, bet).map((part) => part.length)),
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

/** The optimal play of a whole board. */
export interface BoardSolution {
  /** The number of bets that it takes to find each secret, summed over all secrets. */
  readonly total: number;
  /** The most bets that any secret takes. */
  readonly worstCase: number;
  /** A best first bet: the colour of each peg, counted from 0. */
  readonly opening: readonly number[];
}

/**
 * Solves a Mastermind board from scratch. A board of up to 1,296 sequences takes about a second at
 * most. Five pegs of five colours take several seconds, and six pegs of four colours are not
 * practical. Throws a RangeError beyond 6 pegs, 6 colours or 4,096 sequences.
 */
export function solveBoard(pegs: number, colours: number): BoardSolution {
  const solver = new Solver(pegs, colours);
  const { bet, total, worstCase } = solver.plan(solver.table.everyCode());
  const opening = [...solver.table.pegColours.subarray(bet * pegs, (bet + 1) * pegs)];
  return { total, worstCase, opening };
}
