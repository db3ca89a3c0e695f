import { fullTreeTotal, LowerBounds, type Candidate } from './lower-bounds.js';
import { Memo, type MemoEntry } from './memo.js';
import { MAX_REPLIES, type Code, type CodeSpace } from './code-space.js';
import { DistinctBets } from './distinct-bets.js';
import { ReplyTable } from './reply-table.js';
import type { WorkBudget } from './work.js';
import type { Symmetry } from './symmetry.js';

export interface Position {
  /** The secrets that are still possible, in ascending order. */
  readonly secrets: readonly Code[];
  readonly symmetry: Symmetry;
  /** Every secret must be found within this many bets. It is Infinity when there is no limit. */
  readonly betsLeft: number;
}

/** A set of one or two secrets needs no search: bet one of them, and then the other. */
const isTrivial = (secrets: readonly Code[]): boolean => secrets.length <= 2;

/**
 * Finds the cost of perfect play, by branch and bound.
 *
 * The cost of a position is its *total*: the number of bets that it takes to find each possible
 * secret, summed over those secrets. The total divided by the number of secrets is the average.
 * A bet splits the secrets into *parts*, one for each reply, and every secret pays for that bet:
 *
 *     total(secrets) = the minimum, over all bets, of: secrets.length + the sum of total(part)
 *
 * Trying every bet in every part would take far too long. Three things reduce the work:
 *
 * - Lower bounds (lower-bounds.ts). Bets are tried in the order of their lower bound, and a bet is
 *   dropped as soon as its bound reaches the best total so far.
 * - Symmetry (symmetry.ts). Of several bets that must be equally good, only one is tried.
 * - The memo (memo.ts). What has been learnt about a set is reused when the set comes up again.
 *
 * The methods take a `cutoff`, which is the total that the caller wants to beat. A result under the
 * cutoff is exact. Any other result only says that the total is not under the cutoff.
 */
export class Search {
  private readonly bounds: LowerBounds;
  private readonly distinctBets: DistinctBets;

  constructor(
    private readonly space: CodeSpace,
    private readonly budget: WorkBudget,
    private readonly memo = new Memo(),
  ) {
    this.bounds = new LowerBounds(new ReplyTable(space, budget));
    this.distinctBets = new DistinctBets(space, budget);
  }

  /** The total with best play. It is Infinity if the bets left cannot find every secret. */
  total(position: Position, cutoff = Infinity): number {
    const { secrets, betsLeft } = position;
    const fewestBetsNeeded = Math.min(secrets.length, 2);
    if (betsLeft < fewestBetsNeeded) return Infinity;
    if (isTrivial(secrets)) return 2 * secrets.length - 1;

    const entry = this.memo.entryFor(secrets, betsLeft);
    if (entry.isExact || entry.lowerBound >= cutoff) return entry.lowerBound;

    // A strategy with this total must take more than `betsLeft` bets for some secret.
    const impossibleTotal = betsLeft * secrets.length + 1;
    let best = Math.min(cutoff, impossibleTotal);
    for (const { bet, lowerBound } of this.candidates(position, best)) {
      if (lowerBound >= best) break;
      best = Math.min(best, this.totalWithFirstBet(position, bet, best));
    }
    entry.lowerBound = best === impossibleTotal ? Infinity : best;
    entry.isExact = best < cutoff;
    return entry.lowerBound;
  }

  /** The total when this bet comes first, and best play follows. */
  totalWithFirstBet(position: Position, bet: Code, cutoff = Infinity): number {
    // A limit on bets can only raise the total. Most bets reach the cutoff even without a limit,
    // and the memo often knows that already, so the case without a limit is tried first.
    const unlimitedTotal = this.sumOverParts({ ...position, betsLeft: Infinity }, bet, cutoff);
    if (unlimitedTotal >= cutoff || position.betsLeft === Infinity) return unlimitedTotal;
    return this.sumOverParts(position, bet, cutoff);
  }

  /** The bets that might give a total under the cutoff, with the most promising first. */
  candidates({ secrets, symmetry }: Position, cutoff: number): Candidate[] {
    const entry = this.memo.entryFor(secrets, Infinity);
    this.addSetBound(entry, secrets, symmetry);
    const bets = this.distinctBets.list(secrets, symmetry);
    this.budget.spend(bets.length * (2 * secrets.length + 10));
    return this.bounds.rankBets(secrets, bets, entry.branchingFactor, cutoff);
  }

  /**
   * Adds up the totals of a bet's parts. Each part starts at a rough lower bound, and three passes
   * raise it to the exact total. Each pass is slower than the one before, so all of them stop as
   * soon as the sum reaches the cutoff.
   */
  private sumOverParts(position: Position, bet: Code, cutoff: number): number {
    const { secrets, symmetry, betsLeft } = position;
    this.budget.spend(1000 + 30 * secrets.length);
    // The largest parts come first, because they raise the sum the most.
    const parts = this.space.partition(secrets, bet).sort((a, b) => b.length - a.length);
    const partBounds = parts.map((part) => fullTreeTotal(part.length, MAX_REPLIES));
    let sum = partBounds.reduce((total, bound) => total + bound, secrets.length);
    const raiseBound = (i: number, bound: number): void => {
      if (bound <= partBounds[i]!) return;
      sum += bound - partBounds[i]!;
      partBounds[i] = bound;
    };

    // Pass 1: use the memo, and try only the part's own secrets as bets.
    const entries: MemoEntry[] = [];
    for (let i = 0; i < parts.length && !isTrivial(parts[i]!) && sum < cutoff; i++) {
      const entry = this.entryWithQuickBound(parts[i]!);
      entries.push(entry);
      raiseBound(i, entry.lowerBound);
    }
    if (sum >= cutoff) return sum;

    // Pass 2: look one bet ahead, with every bet.
    const partSymmetry = symmetry.afterBet(bet);
    for (let i = 0; i < entries.length && sum < cutoff; i++) {
      const entry = entries[i]!;
      if (entry.isExact) continue;
      this.addSetBound(entry, parts[i]!, partSymmetry);
      raiseBound(i, entry.lowerBound);
    }

    // Pass 3: search each part whose total is still unknown.
    for (let i = 0; i < parts.length && sum < cutoff; i++) {
      // The entries above ignore the limit on bets, so they are final only when there is none.
      if (entries[i]?.isExact && betsLeft === Infinity) continue;
      const part = { secrets: parts[i]!, symmetry: partSymmetry, betsLeft: betsLeft - 1 };
      const sumOfOthers = sum - partBounds[i]!;
      raiseBound(i, this.total(part, cutoff - sumOfOthers));
    }
    return sum;
  }

  /** The memo's entry for a set. A new entry gets a first bound that is cheap to compute. */
  private entryWithQuickBound(secrets: readonly Code[]): MemoEntry {
    const entry = this.memo.entryFor(secrets, Infinity);
    if (entry.lowerBound === 0) {
      const exactTotal = this.bounds.totalOfEasySet(secrets);
      // Only an easy set can take less than two bets for each secret.
      entry.lowerBound = exactTotal ?? 2 * secrets.length;
      entry.isExact = exactTotal !== undefined;
    }
    return entry;
  }

  /** Gives an entry its branching factor and the bound that follows from it, unless it has them. */
  private addSetBound(entry: MemoEntry, secrets: readonly Code[], symmetry: Symmetry): void {
    if (entry.branchingFactor !== 0) return;
    const bets = this.distinctBets.list(secrets, symmetry);
    this.budget.spend(bets.length * (secrets.length + 4));
    const { branchingFactor, lowerBound } = this.bounds.boundOfSet(secrets, bets);
    entry.branchingFactor = branchingFactor;
    entry.lowerBound = Math.max(entry.lowerBound, lowerBound);
  }
}
