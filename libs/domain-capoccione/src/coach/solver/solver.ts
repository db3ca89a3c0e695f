import { ReplyTable, type Code } from './reply-table.js';
import { Search, type Position } from './search.js';
import { Symmetry } from './symmetry.js';

export interface Plan {
  readonly bet: Code;
  /** The bets that it takes to find each possible secret, summed. */
  readonly total: number;
  /** The most bets that any secret takes; Infinity for a plan that is not sure to win in time. */
  readonly worstCase: number;
}

/** Chooses bets on one board, with the search's totals. It remembers its work between calls. */
export class Solver {
  readonly table: ReplyTable;
  private readonly search: Search;
  private readonly emptyBoard: Symmetry;

  constructor(pegs: number, colours: number) {
    this.table = new ReplyTable(pegs, colours);
    this.search = new Search(this.table);
    this.emptyBoard = Symmetry.ofEmptyBoard(this.table);
  }

  /** The best plan that is sure to win in time; failing that, the best possible secret. */
  plan(secrets: readonly Code[], betsLeft = Infinity): Plan {
    if (secrets.length === 1) return { bet: secrets[0]!, total: 1, worstCase: 1 };
    const free = this.position(secrets);
    const best = this.planFor(free, this.search.total(free));
    if (best.worstCase <= betsLeft) return best;
    const total = this.search.total({ ...free, betsLeft });
    return total < Infinity ? this.planFor(free, total) : this.bestPossibleSecret(free);
  }

  /** The total when this bet comes first. */
  totalAfter(secrets: readonly Code[], bet: Code): number {
    const parts = this.table.split(secrets, bet);
    return parts.reduce(
      (sum, part) => sum + this.search.total(this.position(part)),
      secrets.length,
    );
  }

  private position(secrets: readonly Code[]): Position {
    return { secrets, symmetry: this.emptyBoard.keeping(secrets), betsLeft: Infinity };
  }

  /** Among the plans with this total: the smallest worst case, then the smallest largest part. */
  private planFor(free: Position, total: number): Plan {
    const { secrets } = free;
    const limit = total + 1;
    let worstCase = 2;
    while (this.search.total({ ...free, betsLeft: worstCase }, limit) >= limit) worstCase++;

    const position = { ...free, betsLeft: worstCase };
    const { bet } = this.search
      .candidates(position, limit)
      .map(({ bet }) => ({
        bet,
        largest: this.largestPart(secrets, bet),
        wins: secrets.includes(bet),
      }))
      .sort((a, b) => a.largest - b.largest || Number(b.wins) - Number(a.wins) || a.bet - b.bet)
      .find(({ bet }) => this.search.totalAfter(position, bet, limit) < limit)!;
    return { bet, total, worstCase };
  }

  private largestPart(secrets: readonly Code[], bet: Code): number {
    return Math.max(...this.table.split(secrets, bet).map((part) => part.length));
  }

  private bestPossibleSecret(free: Position): Plan {
    let best = { bet: free.secrets[0]!, total: Infinity, worstCase: Infinity };
    for (const { bet, floor } of this.search.candidates(free, Infinity)) {
      if (floor >= best.total || !free.secrets.includes(bet)) continue;
      const total = this.search.totalAfter(free, bet, best.total);
      if (total < best.total) best = { ...best, bet, total };
    }
    return best;
  }
}

/** The optimal play of a whole board. */
export interface BoardSolution {
  /** The bets that it takes to find each secret, summed over all of them. */
  readonly total: number;
  readonly worstCase: number;
  /** A best first bet: the colour of each peg, counted from 0. */
  readonly opening: readonly number[];
}

/**
 * Solves a Mastermind board from scratch. Up to 1,296 sequences that takes about a second at most;
 * 5 pegs of 5 colours take several, and 6 pegs of 4 colours are not practical.
 * Throws a RangeError beyond 6 pegs, 6 colours or 4,096 sequences.
 */
export function solveBoard(pegs: number, colours: number): BoardSolution {
  const solver = new Solver(pegs, colours);
  const { bet, total, worstCase } = solver.plan(solver.table.everyCode());
  return {
    total,
    worstCase,
    opening: [...solver.table.digits.subarray(bet * pegs, (bet + 1) * pegs)],
  };
}
