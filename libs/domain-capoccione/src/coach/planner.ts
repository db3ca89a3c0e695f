import { betsLeftAfter } from '../game/game.js';
import { MODES, type Mode } from '../game/mode.js';
import { COLOURS, type Sequence } from '../game/sequence.js';
import { toCode, toSequence } from './codes.js';
import { OPENING_BOOK } from './opening-book.js';
import type { Code, ReplyTable } from './solver/reply-table.js';
import { Solver, type Plan } from './solver/solver.js';

/** A plan of the solver, with its bet written as a sequence. */
export type SequencePlan = Omit<Plan, 'bet'> & { readonly bet: Sequence };

/** The general Mastermind solver, set up for one mode of Capoccione. */
export class Planner {
  readonly table: ReplyTable;
  private readonly solver: Solver;

  constructor(private readonly mode: Mode) {
    this.solver = new Solver(MODES[mode].length, COLOURS.length);
    this.table = this.solver.table;
  }

  /** The bets left after this many have been made. It is Infinity in a mode without a limit. */
  betsLeft(betsMade: number): number {
    return betsLeftAfter(this.mode, betsMade) ?? Infinity;
  }

  /** The first bet takes the longest to search, so it comes from the opening book. */
  bestPlan(secrets: readonly Code[], betsLeft = Infinity): SequencePlan {
    const isFirstBet = secrets.length === this.table.size;
    // The book has no worst case. A 0 will do, since the first bet is never near the limit on bets.
    if (isFirstBet) return { ...OPENING_BOOK[this.mode], worstCase: 0 };
    const plan = this.solver.plan(secrets, betsLeft);
    return { ...plan, bet: toSequence(plan.bet, this.table.pegs) };
  }

  /** The total when this bet comes first and best play follows, with no limit on bets. */
  totalStartingWith(secrets: readonly Code[], bet: Sequence): number {
    return this.solver.totalStartingWith(secrets, toCode(bet));
  }
}
