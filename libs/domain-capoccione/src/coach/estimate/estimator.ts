import type { Code, CodeSpace } from '../solver/code-space.js';
import { DistinctBets } from '../solver/distinct-bets.js';
import type { Position } from '../solver/search.js';
import { withinBudget, WorkBudget } from '../solver/work.js';
import { Playouts } from './playouts.js';
import { cheapestBetBySampling } from './ranking.js';
import { COST_PER_BET, SetCost } from './set-cost.js';

/** A strong bet, and the total that it is expected to take. */
export interface Estimate {
  readonly bet: Code;
  readonly total: number;
}

/** Playouts need a table with the reply of each possible secret to each bet. This is its limit. */
const MAX_TABLE_SIZE = 7_500_000;
const PLAYOUT_BUDGET = 90_000_000;
const MAX_PLAYOUTS = 10;
/** A bet is not played out if it leaves more than this many parts fewer than another bet. */
const SLACK_OF_CANDIDATES = 2;

/**
 * Finds a strong bet where the exact search would take too long. It ranks the bets by the sizes of
 * the parts that they leave (set-cost.ts), and then plays out the best ones (playouts.ts). It keeps
 * nothing from one question to the next.
 */
export class Estimator {
  private readonly setCost: SetCost;

  constructor(private readonly space: CodeSpace) {
    this.setCost = new SetCost(space);
  }

  bestBet(position: Position): Estimate {
    const { secrets, symmetry, betsLeft } = position;
    // Only a possible secret can win with the last bet.
    if (betsLeft === 1) return this.cheapestOf(secrets, secrets);
    const fitsInTable = secrets.length * this.space.size <= MAX_TABLE_SIZE;
    const playedOut = fitsInTable ? this.bestPlayout(position) : undefined;
    if (playedOut) return playedOut;
    const distinctBets = new DistinctBets(this.space, new WorkBudget());
    return this.cheapestOf(distinctBets.list(secrets, symmetry), secrets);
  }

  /** How much higher the total seems to be with this bet than with the best one. At least 0. */
  extraTotal(secrets: readonly Code[], bet: Code, bestBet: Code): number {
    const extraCost = this.setCost.ofBet(secrets, bet) - this.setCost.ofBet(secrets, bestBet);
    return Math.max(0, extraCost / COST_PER_BET);
  }

  private cheapestOf(bets: ArrayLike<Code>, secrets: readonly Code[]): Estimate {
    const { bet, cost } = cheapestBetBySampling(this.setCost, secrets, bets);
    return { bet, total: cost / COST_PER_BET };
  }

  /** Plays out the cheapest bets in turn, until the budget runs out. */
  private bestPlayout(position: Position): Estimate | undefined {
    let best: Estimate | undefined;
    withinBudget(PLAYOUT_BUDGET, (budget) => {
      const playouts = new Playouts(this.space, this.setCost, budget);
      for (const { bet, cost } of playouts.cheapestBets(
        position,
        MAX_PLAYOUTS,
        SLACK_OF_CANDIDATES,
      )) {
        // If even the first playout does not finish, the cheapest bet is the answer.
        best ??= { bet, total: cost / COST_PER_BET };
        const total = playouts.totalStartingWith(position, bet);
        if (bet === best.bet || total < best.total) best = { bet, total };
      }
    });
    return best;
  }
}
