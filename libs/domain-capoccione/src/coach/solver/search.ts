import { BetScanner, type Candidate } from './bet-scanner.js';
import { lowerBoundOfSet, fullTreeSize, fullTreeTotal, leastTotal } from './lower-bounds.js';
import { Memo } from './memo.js';
import { type Code, type CodeSpace } from './code-space.js';
import { DistinctBets } from './distinct-bets.js';
import { WORK, type WorkBudget } from './work.js';
import { ReplyTable } from './reply-table.js';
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
 * A bet is *consistent* if it is one of the possible secrets, and so can win at once. The best bet
 * is not always consistent.
 *
 * Trying every bet in every part would take far too long. Three things reduce the work:
 *
 * - Lower bounds (lower-bounds.ts). Bets are tried in the order of their lower bound, and a bet is
 *   dropped as soon as its bound reaches the best total so far.
 * - Distinct bets (distinct-bets.ts). Of several bets that must be equally good, only one is tried.
 * - The memo (memo.ts). What has been learnt about a set is reused when the set comes up again.
 *
 * The methods take a `cutoff`, which is the total that the caller wants to beat. A result under the
 * cutoff is exact. Any other result only says that the total is not under the cutoff.
 */
export class Search {
  private readonly scanner: BetScanner;
  private readonly distinctBets: DistinctBets;

  constructor(
    private readonly space: CodeSpace,
    private readonly budget: WorkBudget,
    private readonly memo = new Memo(),
  ) {
    this.scanner = new BetScanner(new ReplyTable(space, budget), budget);
    this.distinctBets = new DistinctBets(space, budget);
  }

  /** The total with best play. It is Infinity if the bets left cannot find every secret. */
  total(position: Position, cutoff = Infinity): number {
    const { secrets, betsLeft } = position;
    const fewestBetsNeeded = Math.min(secrets.length, 2);
    if (betsLeft < fewestBetsNeeded) return Infinity;
    if (isTrivial(secrets)) return leastTotal(secrets.length);

    const knownTotal = betsLeft < Infinity ? this.totalIfLimitHasNoEffect(position) : undefined;
    if (knownTotal !== undefined) return knownTotal;
    const entry = this.memo.entryFor(secrets, betsLeft);
    if (entry.isExact || entry.lowerBound >= cutoff) return entry.lowerBound;

    // A strategy with this total must take more than `betsLeft` bets for some secret.
    const impossibleTotal = betsLeft * secrets.length + 1;
    let best = Math.min(cutoff, impossibleTotal);
    // The best consistent bet is often the best of all. Its total rules out most other bets.
    if (entry.bestConsistentBet)
      best = Math.min(best, this.totalWithFirstBet(position, entry.bestConsistentBet.bet, best));
    const candidates = best > entry.lowerBound ? this.candidates(position, best) : [];
    for (const { bet, lowerBound } of candidates) {
      if (Math.max(lowerBound, entry.lowerBound) >= best) break;
      best = Math.min(best, this.totalWithFirstBet(position, bet, best));
    }
    // If no bet was under the cutoff, `best` is still the cutoff, which is a valid lower bound.
    entry.lowerBound = best === impossibleTotal ? Infinity : best;
    entry.isExact = best < cutoff;
    return entry.lowerBound;
  }

  /** The total when this bet comes first, and best play follows. */
  totalWithFirstBet(position: Position, bet: Code, cutoff = Infinity): number {
    if (position.betsLeft === Infinity) return this.sumOverParts(position, bet, cutoff);
    if (this.leavesTooManySecrets(position, bet)) return Infinity;
    // A limit on bets can only raise the total. Most bets reach the cutoff even without a limit,
    // and the memo often knows that already, so the case without a limit is tried first.
    const unlimitedTotal = this.sumOverParts({ ...position, betsLeft: Infinity }, bet, cutoff);
    return unlimitedTotal >= cutoff ? unlimitedTotal : this.sumOverParts(position, bet, cutoff);
  }

  /** The bets that might give a total under the cutoff, with the most promising first. */
  candidates({ secrets, symmetry }: Position, cutoff: number): Candidate[] {
    const bets = this.distinctBets.list(secrets, symmetry);
    const entry = this.memo.entryFor(secrets, Infinity);
    entry.branchingFactor ||= this.scanner.branchingFactor(secrets, bets);
    return this.scanner.rankBets(secrets, bets, entry.branchingFactor, cutoff);
  }

  /**
   * Returns the total without a limit on bets, if the memo has it and its strategy surely keeps to
   * the limit. Otherwise it returns undefined.
   */
  private totalIfLimitHasNoEffect({ secrets, betsLeft }: Position): number | undefined {
    const { isExact, lowerBound: total } = this.memo.entryFor(secrets, Infinity);
    // With the least total, no game takes more than two bets. In the worst case, all the bets
    // beyond the least total belong to a single game.
    const longestPossibleGame = 2 + (total - leastTotal(secrets.length));
    return isExact && longestPossibleGame <= betsLeft ? total : undefined;
  }

  /** Whether some part of this bet has more secrets than the later bets could possibly find. */
  private leavesTooManySecrets({ secrets, betsLeft }: Position, bet: Code): boolean {
    const mostFindable = fullTreeSize(betsLeft - 1, this.branchingLimit(secrets));
    return this.space.partition(secrets, bet).some((part) => part.length > mostFindable);
  }

  /** No bet splits this set, or any subset of it, into more parts than this. */
  private branchingLimit(secrets: readonly Code[]): number {
    return this.memo.entryFor(secrets, Infinity).branchingFactor || this.space.replyCount;
  }

  /**
   * Adds up the totals of a bet's parts. Each part starts at a rough lower bound, and three passes
   * raise it to the exact total. Each pass is slower than the one before, so all of them stop as
   * soon as the sum reaches the cutoff.
   */
  private sumOverParts(position: Position, bet: Code, cutoff: number): number {
    const { secrets, symmetry, betsLeft } = position;
    this.budget.spend(WORK.tryBet + secrets.length * WORK.placeSecretInPart);
    // The smallest parts come first, because they raise the sum the most for the work they take.
    const parts = this.space.partition(secrets, bet).sort((a, b) => a.length - b.length);
    const branchingLimit = this.branchingLimit(secrets);
    const partBounds = parts.map((part) => fullTreeTotal(part.length, branchingLimit));
    let sum = partBounds.reduce((total, bound) => total + bound, secrets.length);
    const raiseBound = (i: number, bound: number): void => {
      if (bound <= partBounds[i]!) return;
      sum += bound - partBounds[i]!;
      partBounds[i] = bound;
    };

    // Pass 1: use the memo, and look one bet ahead with the consistent bets only.
    for (let i = 0; i < parts.length && sum < cutoff; i++)
      if (!isTrivial(parts[i]!))
        raiseBound(i, this.boundFromConsistentBets(parts[i]!, branchingLimit));
    if (sum >= cutoff) return sum;

    // Pass 2: look one bet ahead, with every bet.
    const partSymmetry = symmetry.afterBet(bet);
    for (let i = 0; i < parts.length && sum < cutoff; i++)
      if (!isTrivial(parts[i]!)) raiseBound(i, this.boundFromAllBets(parts[i]!, partSymmetry));

    // Pass 3: search each part.
    for (let i = 0; i < parts.length && sum < cutoff; i++) {
      const part = { secrets: parts[i]!, symmetry: partSymmetry, betsLeft: betsLeft - 1 };
      const sumOfOthers = sum - partBounds[i]!;
      raiseBound(i, this.total(part, cutoff - sumOfOthers));
    }
    return sum;
  }

  private boundFromConsistentBets(secrets: readonly Code[], branchingLimit: number): number {
    const entry = this.memo.entryFor(secrets, Infinity);
    if (entry.isExact) return entry.lowerBound;
    const { partCount } = (entry.bestConsistentBet ??= this.scanner.bestConsistentBet(secrets));
    const bound = lowerBoundOfSet(
      secrets.length,
      partCount,
      entry.branchingFactor || branchingLimit,
    );
    entry.lowerBound = Math.max(entry.lowerBound, bound);
    // If that bet leaves only single secrets, apart from one pair at most, the bound is the total.
    entry.isExact = partCount >= secrets.length - 2;
    return entry.lowerBound;
  }

  private boundFromAllBets(secrets: readonly Code[], symmetry: Symmetry): number {
    const entry = this.memo.entryFor(secrets, Infinity);
    const wasScannedBefore = entry.branchingFactor !== 0;
    if (entry.isExact || wasScannedBefore) return entry.lowerBound;
    const { partCount } = (entry.bestConsistentBet ??= this.scanner.bestConsistentBet(secrets));
    // Scanning every bet is slow, so it is skipped if no result of it could raise the bound.
    const highestBound = lowerBoundOfSet(secrets.length, partCount, partCount);
    if (highestBound <= entry.lowerBound) return entry.lowerBound;

    const bets = this.distinctBets.list(secrets, symmetry);
    entry.branchingFactor = this.scanner.branchingFactor(secrets, bets);
    const bound = lowerBoundOfSet(secrets.length, partCount, entry.branchingFactor);
    entry.lowerBound = Math.max(entry.lowerBound, bound);
    return entry.lowerBound;
  }
}
