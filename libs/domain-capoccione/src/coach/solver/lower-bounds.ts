// Lower bounds on the total of a set of secrets. search.ts explains the total and uses the bounds.
//
// They all come from one argument. Picture a strategy as a tree: each node is a bet, with one
// branch for each reply that does not win. A node finds at most one secret. So if no bet has more
// than B branches (the branching factor), the first bet finds at most 1 secret, the second bets at
// most B, the third bets at most B * B, and so on. No strategy costs less than a tree that is full
// like that.
import { countBits, lowestBit, withoutLowestBit } from './bits.js';
import { MAX_REPLIES, type Code } from './code-space.js';
import type { ReplyTable } from './reply-table.js';

/**
 * The total of a full tree that holds `secretCount` secrets. With `roots`, the secrets are shared
 * out over that many trees, one for each part that the previous bet left.
 */
export function fullTreeTotal(secretCount: number, branchingFactor: number, roots = 1): number {
  let total = 0;
  let nodesAtDepth = roots;
  let unfound = secretCount;
  while (unfound > 0) {
    // Every secret that has not been found yet costs one more bet.
    total += unfound;
    unfound -= nodesAtDepth;
    nodesAtDepth *= branchingFactor;
  }
  return total;
}

export interface Candidate {
  readonly bet: Code;
  /** The total is at least this when the bet comes first. */
  readonly lowerBound: number;
}

export interface SetBound {
  /** The most parts that any bet splits the set into. No subset can be split into more. */
  readonly branchingFactor: number;
  readonly lowerBound: number;
}

/**
 * The solver spends most of its time here, so this class uses plain loops and reuses its arrays.
 */
export class LowerBounds {
  /** For each bet, the set of replies that it can get, as bits. `collectReplies` fills it. */
  private readonly replySets: Int32Array;
  /** A counter for each reply. All are 0 between calls of `boundOfBet`. */
  private readonly partSizes = new Int32Array(MAX_REPLIES);
  /** The bit of the winning reply. */
  private readonly winBit: number;

  constructor(private readonly table: ReplyTable) {
    this.replySets = new Int32Array(table.space.size);
    this.winBit = 1 << table.space.winningReply;
  }

  /**
   * The exact total of a set that needs no search, or undefined for any other set.
   *
   * If one of the n secrets, as a bet, gets a different reply from every secret, the total is 2n -
   * 1: one bet for that secret and two for each other. If only one pair shares a reply, it is 2n. A
   * bet from outside the set cannot do better, because every secret then takes at least two bets.
   */
  totalOfEasySet(secrets: readonly Code[]): number | undefined {
    const size = secrets.length;
    if (size > MAX_REPLIES) return undefined;
    let mostReplies = 0;
    for (const bet of secrets) {
      const row = this.table.row(bet);
      let replySet = 0;
      for (let i = 0; i < size; i++) replySet |= 1 << row[secrets[i]!]!;
      mostReplies = Math.max(mostReplies, countBits(replySet));
      if (mostReplies === size) return 2 * size - 1;
    }
    return mostReplies === size - 1 ? 2 * size : undefined;
  }

  /** Counts the parts of every bet, to find the set's branching factor and a bound on its total. */
  boundOfSet(secrets: readonly Code[], bets: Int32Array): SetBound {
    const { replySets, winBit } = this;
    this.collectReplies(secrets, bets);
    let branchingFactor = 0;
    let mostPartsIfCanWin = 0;
    for (let i = 0; i < bets.length; i++) {
      const replySet = replySets[bets[i]!]!;
      const partCount = countBits(replySet & ~winBit);
      const canWin = (replySet & winBit) !== 0;
      if (partCount > branchingFactor) branchingFactor = partCount;
      if (canWin && partCount > mostPartsIfCanWin) mostPartsIfCanWin = partCount;
    }
    // Every secret pays for the first bet. If that bet can win, one secret fewer is left after it.
    const size = secrets.length;
    const restIfCanWin = fullTreeTotal(size - 1, branchingFactor, mostPartsIfCanWin);
    const restOtherwise = fullTreeTotal(size, branchingFactor, branchingFactor);
    return { branchingFactor, lowerBound: size + Math.min(restIfCanWin, restOtherwise) };
  }

  /** The useful bets whose lower bound is under the cutoff, with the lowest bound first. */
  rankBets(
    secrets: readonly Code[],
    bets: Int32Array,
    branchingFactor: number,
    cutoff: number,
  ): Candidate[] {
    const { replySets, winBit } = this;
    const size = secrets.length;
    this.collectReplies(secrets, bets);
    const candidates: Candidate[] = [];
    for (const bet of bets) {
      const partCount = countBits(replySets[bet]! & ~winBit);
      const canWin = (replySets[bet]! & winBit) !== 0;
      const revealsNothing = partCount === 1 && !canWin;
      if (revealsNothing) continue;
      // The number of parts is much cheaper to find than their sizes, and it rules out most bets.
      const roughBound = size + fullTreeTotal(canWin ? size - 1 : size, branchingFactor, partCount);
      if (roughBound >= cutoff) continue;
      const lowerBound = this.boundOfBet(secrets, bet, branchingFactor);
      if (lowerBound < cutoff) candidates.push({ bet, lowerBound });
    }
    return candidates.sort((a, b) => a.lowerBound - b.lowerBound);
  }

  /**
   * One bet for every secret, plus a full tree for each part. It needs `replySets` to be filled.
   */
  private boundOfBet(secrets: readonly Code[], bet: Code, branchingFactor: number): number {
    const { partSizes } = this;
    for (let i = 0; i < secrets.length; i++) partSizes[this.table.row(secrets[i]!)[bet]!]!++;
    partSizes[this.table.space.winningReply] = 0;

    let lowerBound = secrets.length;
    for (let replies = this.replySets[bet]!; replies !== 0; replies = withoutLowestBit(replies)) {
      const reply = lowestBit(replies);
      lowerBound += fullTreeTotal(partSizes[reply]!, branchingFactor);
      partSizes[reply] = 0;
    }
    return lowerBound;
  }

  /**
   * Fills `replySets` for these secrets. This is the innermost loop of the search. It takes four
   * secrets in each pass, which saves most reads and writes of `replySets`. The last pass may take
   * the last secret more than once, which does not change a set.
   */
  private collectReplies(secrets: readonly Code[], bets: Int32Array): void {
    const { replySets, table } = this;
    const last = secrets.length - 1;
    replySets.fill(0);
    for (let i = 0; i <= last; i += 4) {
      const a = table.row(secrets[i]!);
      const b = table.row(secrets[Math.min(i + 1, last)]!);
      const c = table.row(secrets[Math.min(i + 2, last)]!);
      const d = table.row(secrets[Math.min(i + 3, last)]!);
      for (let j = 0; j < bets.length; j++) {
        const bet = bets[j]!;
        replySets[bet]! |= (1 << a[bet]!) | (1 << b[bet]!) | (1 << c[bet]!) | (1 << d[bet]!);
      }
    }
  }
}
