import type { Knowledge } from './deduction.js';
import { Estimator, type Estimate } from './estimate/estimator.js';
import { OPENING_BOOK } from './opening-book.js';
import type { Code, CodeSpace } from './solver/code-space.js';
import { leastTotal } from './solver/lower-bounds.js';
import { quickPlan } from './solver/quick-plan.js';
import type { Position } from './solver/search.js';
import { Solver, type Plan } from './solver/solver.js';
import { Symmetry } from './solver/symmetry.js';
import { withinBudget } from './solver/work.js';

/** The coach's bet: either a plan that is proved to be the best, or an estimate. */
export type Advice =
  (Plan & { readonly isEstimate?: undefined }) | (Estimate & { readonly isEstimate: true });

/** How much higher the total is with the player's bet than with the coach's bet. */
export interface Loss {
  readonly total: number;
  readonly isEstimate?: true;
}

/** The exact search has no budget on a board with repeats, up to the size of classic Mastermind. */
const SMALL_BOARD = { colours: 6, size: 1296 };
/** It also has no budget for a few secrets on a four-peg board, up to the size of Bulls and Cows. */
const SMALL_POSITION = { pegs: 4, size: 5040, secrets: 30 };
/** The work that the exact search may do in any other position. See solver/work.ts. */
const EXACT_SEARCH_BUDGET = 60_000_000;

/** Chooses between the opening book, the exact search and an estimate. */
export class Planner {
  /** Only a small board keeps its solver, and so its caches, between questions. */
  private readonly sharedSolver: Solver | undefined;
  private cachedEstimator: Estimator | undefined;

  constructor(private readonly space: CodeSpace) {
    const { colours, repeats } = space.shape;
    const isSmall = repeats && colours <= SMALL_BOARD.colours && space.size <= SMALL_BOARD.size;
    this.sharedSolver = isSmall ? new Solver(space) : undefined;
  }

  /** The best bet if the exact search can find it, and otherwise an estimate. */
  advise(known: Knowledge, betsLeft = Infinity): Advice {
    const plan = this.exactPlan(known, betsLeft);
    if (plan) return plan;
    return { ...this.estimator.bestBet(this.positionOf(known, betsLeft)), isEstimate: true };
  }

  /** The best plan, or undefined if it would take too much work to find. */
  exactPlan(known: Knowledge, betsLeft: number): Plan | undefined {
    const plan = this.planFromBook(known) ?? quickPlan(this.space, known.secrets);
    // A possible secret that tells all the others apart is also the best gamble with the last bet.
    const isAlwaysBest = plan?.total === leastTotal(known.secrets.length);
    if (plan && (isAlwaysBest || plan.worstCase <= betsLeft)) return plan;
    return this.searchExactly(known, (solver) => solver.plan(this.positionOf(known, betsLeft)));
  }

  /** Compares a bet with the advice for the same position, with no limit on bets. */
  lossOf(bet: Code, known: Knowledge, advice: Advice): Loss {
    const { secrets } = known;
    if (bet === advice.bet) return { total: 0 };
    const revealsNothing = this.space.partition(secrets, bet)[0]?.length === secrets.length;
    // Such a bet leaves the position as it was, so it wastes exactly one bet for each secret.
    if (revealsNothing) return { total: secrets.length };

    const exactTotal = advice.isEstimate ? undefined : this.exactTotalStartingWith(bet, known);
    if (exactTotal !== undefined) return { total: exactTotal - advice.total };
    return { total: this.estimator.extraTotal(secrets, bet, advice.bet), isEstimate: true };
  }

  private exactTotalStartingWith(bet: Code, known: Knowledge): number | undefined {
    const { space } = this;
    const plans = space.partition(known.secrets, bet).map((part) => quickPlan(space, part));
    if (plans.every((plan) => plan !== undefined))
      return plans.reduce((sum, { total }) => sum + total, known.secrets.length);
    const position = this.positionOf(known, Infinity);
    return this.searchExactly(known, (solver) => solver.totalStartingWith(position, bet));
  }

  private planFromBook({ secrets }: Knowledge): Plan | undefined {
    const { pegs, colours, repeats } = this.space.shape;
    const isFirstBet = secrets.length === this.space.size;
    const entry = isFirstBet && repeats ? OPENING_BOOK[`${pegs}x${colours}`] : undefined;
    if (!entry) return undefined;
    const { opening, total, worstCase } = entry;
    return { bet: this.space.codeOf(opening), total, worstCase };
  }

  /**
   * A search with a budget starts with empty caches. Otherwise an earlier question could decide
   * whether it finishes, and the same question would get different answers.
   */
  private searchExactly<T>({ secrets }: Knowledge, search: (solver: Solver) => T): T | undefined {
    if (this.sharedSolver) return search(this.sharedSolver);
    const { size, shape } = this.space;
    const isSmallPosition =
      shape.pegs === SMALL_POSITION.pegs &&
      size <= SMALL_POSITION.size &&
      secrets.length <= SMALL_POSITION.secrets;
    if (isSmallPosition) return search(new Solver(this.space));
    // On a larger board, a search that has little hope of finishing does not start.
    const roughWork = (secrets.length * secrets.length * size) / 2;
    if (size > SMALL_BOARD.size && roughWork > EXACT_SEARCH_BUDGET) return undefined;
    return withinBudget(EXACT_SEARCH_BUDGET, (budget) => search(new Solver(this.space, budget)));
  }

  private positionOf({ secrets, informativeClues }: Knowledge, betsLeft: number): Position {
    const earlierBets = informativeClues.map(({ bet }) => bet);
    return { secrets, symmetry: Symmetry.afterBets(this.space, earlierBets), betsLeft };
  }

  private get estimator(): Estimator {
    return (this.cachedEstimator ??= new Estimator(this.space));
  }
}
