import type { Code, CodeSpace } from '../solver/code-space.js';
import { DistinctBets } from '../solver/distinct-bets.js';
import type { Position } from '../solver/search.js';
import { withinBudget, WorkBudget } from '../solver/work.js';
import { Playouts } from './playouts.js';
import { cheapestBetBySampling } from './ranking.js';
import { COST_UNITS_PER_BET, BetCost } from './bet-cost.js';

/** A strong bet, and the total that it is expected to take. */
export interface Estimate {
  readonly bet: Code;
  readonly total: number;
}

/** Playouts need a table with the reply of each possible secret to each bet. This is its limit. */
const MAX_TABLE_SIZE = 7_500_000;
const PLAYOUT_BUDGET = 90_000_000;
const MAX_PLAYOUTS = 10;
/** To be played out, a bet must leave the most parts, or up to this many fewer. */
const SLACK_OF_CANDIDATES = 2;

/**
 * Finds a strong bet where the exact search would take too long. It ranks the bets by the sizes of
 * the parts that they leave (bet-cost.ts), and then plays out the best ones (playouts.ts). It keeps
 * nothing from one question to the next.
 */
export class Estimator {
  private readonly betCost: BetCost;

  constructor(private readonly space: CodeSpace) {
    this.betCost = new BetCost(space);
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
    const extraCost = this.betCost.ofBet(secrets, bet) - this.betCost.ofBet(secrets, bestBet);
    return Math.max(0, extraCost / COST_UNITS_PER_BET);
  }

  private cheapestOf(bets: ArrayLike<Code>, secrets: readonly Code[]): Estimate {
    const { bet, cost } = cheapestBetBySampling(this.betCost, secrets, bets);
    return { bet, total: cost / COST_UNITS_PER_BET };
  }

  /** Plays out the cheapest bets in turn, until the budget runs out. */
  private bestPlayout(position: Position): Estimate | undefined {
    let best: Estimate | undefined;
    withinBudget(PLAYOUT_BUDGET, (budget) => {
      const playouts = new Playouts(this.space, this.betCost, budget);
      const candidates = playouts.promisingBets(position, MAX_PLAYOUTS, SLACK_OF_CANDIDATES);
      for (const { bet, cost } of candidates) {
        // If even the first playout does not finish, the cheapest bet is the answer.
        best ??= { bet, total: cost / COST_UNITS_PER_BET };
        const total = playouts.totalStartingWith(position, bet);
        // The first playout always replaces that rough cost, even if its total is higher.
        const isFirstPlayout = bet === best.bet;
        if (isFirstPlayout || total < best.total) best = { bet, total };
      }
    });
    return best;
  }
}
