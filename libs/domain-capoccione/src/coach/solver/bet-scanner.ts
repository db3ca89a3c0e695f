import { countBits } from './bits.js';
import { type Code, type CodeSpace } from './code-space.js';
import { fewestParts, fullTreeTotal } from './lower-bounds.js';
import type { ReplyTable } from './reply-table.js';
import { WORK, type WorkBudget } from './work.js';

/** A bet that is one of the possible secrets, and the number of parts that it leaves. */
export interface ConsistentBet {
  readonly bet: Code;
  readonly partCount: number;
}

export interface Candidate {
  readonly bet: Code;
  /** The total is at least this when the bet comes first. */
  readonly lowerBound: number;
}

/**
 * Looks one bet ahead, to find what the lower bounds need. The search spends most of its time here,
 * so this class uses plain loops.
 */
export class BetScanner {
  private readonly space: CodeSpace;
  /** The bit of the winning reply. */
  private readonly winBit: number;

  constructor(
    private readonly table: ReplyTable,
    private readonly budget: WorkBudget,
  ) {
    this.space = table.space;
    this.winBit = 1 << table.space.winningReply;
  }

  /** The consistent bet that splits the other secrets into the most parts. */
  bestConsistentBet(secrets: readonly Code[]): ConsistentBet {
    const mostPossible = Math.min(secrets.length - 1, this.space.winningReply);
    this.budget.spend(secrets.length * secrets.length * WORK.readWord);
    const best = { bet: secrets[0]!, partCount: 0 };
    for (let i = 0; i < secrets.length && best.partCount < mostPossible; i++) {
      const partCount = countBits(this.table.replySetOf(secrets[i]!, secrets) & ~this.winBit);
      if (partCount <= best.partCount) continue;
      best.bet = secrets[i]!;
      best.partCount = partCount;
    }
    return best;
  }

  /** The most parts that any bet splits the secrets into. */
  branchingFactor(secrets: readonly Code[], bets: Int32Array): number {
    const { winBit } = this;
    const replySets = this.table.replySets(secrets);
    this.budget.spend(bets.length * WORK.countParts);
    let most = 0;
    for (let i = 0; i < bets.length; i++)
      most = Math.max(most, countBits(replySets[bets[i]!]! & ~winBit));
    return most;
  }

  /** The bets that can get the most different replies, or up to `slack` replies fewer. */
  betsWithMostReplies(secrets: readonly Code[], bets: Int32Array, slack: number): Code[] {
    const replySets = this.table.replySets(secrets);
    this.budget.spend(2 * bets.length * WORK.countParts);
    let most = 0;
    for (let i = 0; i < bets.length; i++) most = Math.max(most, countBits(replySets[bets[i]!]!));
    // A bet that always gets the same reply reveals nothing.
    const fewest = Math.max(2, most - slack);
    const kept: Code[] = [];
    for (let i = 0; i < bets.length; i++)
      if (countBits(replySets[bets[i]!]!) >= fewest) kept.push(bets[i]!);
    return kept;
  }

  /** The useful bets whose lower bound is under the cutoff, with the lowest bound first. */
  rankBets(
    secrets: readonly Code[],
    bets: Int32Array,
    branchingFactor: number,
    cutoff: number,
  ): Candidate[] {
    const { winBit } = this;
    const size = secrets.length;
    const replySets = this.table.replySets(secrets);
    this.budget.spend(bets.length * WORK.countParts);
    // The number of parts is much cheaper to find than their sizes, and it rules out most bets.
    const partsNeededIfCanWin = fewestParts(size - 1, branchingFactor, cutoff - size);
    const partsNeededOtherwise = Math.max(2, fewestParts(size, branchingFactor, cutoff - size));
    const promising: Code[] = [];
    for (let i = 0; i < bets.length; i++) {
      const replySet = replySets[bets[i]!]!;
      const partsNeeded = (replySet & winBit) !== 0 ? partsNeededIfCanWin : partsNeededOtherwise;
      if (countBits(replySet & ~winBit) >= partsNeeded) promising.push(bets[i]!);
    }
    return this.withLowerBounds(secrets, promising, branchingFactor, cutoff).sort(
      (a, b) => a.lowerBound - b.lowerBound,
    );
  }

  /**
   * Gives each bet its lower bound, and keeps the bets that are under the cutoff. The bound is one
   * bet for every secret, plus the total of a full tree for each part.
   */
  private withLowerBounds(
    secrets: readonly Code[],
    bets: readonly Code[],
    branchingFactor: number,
    cutoff: number,
  ): Candidate[] {
    const { replyCount, winningReply } = this.space;
    const partSizes = this.table.partSizes(secrets, bets);
    const treeTotals = new Int32Array(secrets.length + 1).map((_, size) =>
      fullTreeTotal(size, branchingFactor),
    );
    const candidates: Candidate[] = [];
    for (let i = 0; i < bets.length; i++) {
      let lowerBound = secrets.length;
      for (let reply = 0; reply < winningReply; reply++)
        lowerBound += treeTotals[partSizes[i * replyCount + reply]!]!;
      if (lowerBound < cutoff) candidates.push({ bet: bets[i]!, lowerBound });
    }
    this.budget.spend(candidates.length * WORK.sortBet);
    return candidates;
  }
}
