// Floors: figures that the total number of bets over a set of secrets cannot be below.
import { countBits, MAX_REPLIES, type Code, type ReplyTable } from './reply-table.js';

/** If no bet leaves more than `branches` parts, only so many secrets are found at each depth. */
export function floorOfSize(size: number, branches: number, roots = 1): number {
  let total = 0;
  for (let left = size, found = roots; left > 0; left -= found, found *= branches) total += left;
  return total;
}

export interface RankedBet {
  readonly bet: Code;
  readonly floor: number;
}

/** What one look at every bet tells about a set. */
export interface Survey {
  /** The most parts that any bet leaves unsolved, here or in any subset. */
  readonly branches: number;
  readonly floor: number;
}

export class Bounds {
  /** For each bet, the replies that it can get from the set last scanned, as bits. */
  private readonly replies: Int32Array;
  private readonly sizes = new Int32Array(MAX_REPLIES);
  private readonly winBit: number;

  constructor(private readonly table: ReplyTable) {
    this.replies = new Int32Array(table.size);
    this.winBit = 1 << table.replyOf(table.pegs, 0);
  }

  /**
   * The exact total, if betting a possible secret tells all the others apart, or all but one pair.
   * Any other bet takes two bets a secret, so it cannot do better.
   */
  shortcut(secrets: readonly Code[]): number | undefined {
    if (secrets.length > MAX_REPLIES) return undefined;
    let most = 0;
    for (const bet of secrets) {
      const row = this.table.row(bet);
      let replies = 0;
      for (let i = 0; i < secrets.length; i++) replies |= 1 << row[secrets[i]!]!;
      most = Math.max(most, countBits(replies));
      if (most === secrets.length) return 2 * most - 1;
    }
    return most === secrets.length - 1 ? 2 * secrets.length : undefined;
  }

  survey(secrets: readonly Code[], bets: readonly Code[]): Survey {
    const { replies, winBit } = this;
    this.scan(secrets, bets);
    let branches = 0;
    let branchesOfSecret = 0;
    for (let i = 0; i < bets.length; i++) {
      const bet = bets[i]!;
      const parts = countBits(replies[bet]! & ~winBit);
      if (parts > branches) branches = parts;
      if (parts > branchesOfSecret && replies[bet]! & winBit) branchesOfSecret = parts;
    }
    const size = secrets.length;
    const withSecret = floorOfSize(size - 1, branches, branchesOfSecret);
    return { branches, floor: size + Math.min(withSecret, floorOfSize(size, branches, branches)) };
  }

  /** The bets whose floor is under the limit, lowest first. One that splits nothing is left out. */
  rank(
    secrets: readonly Code[],
    bets: readonly Code[],
    branches: number,
    limit: number,
  ): RankedBet[] {
    const { replies, winBit } = this;
    const size = secrets.length;
    this.scan(secrets, bets);
    const ranked: RankedBet[] = [];
    for (const bet of bets) {
      const parts = countBits(replies[bet]! & ~winBit);
      const unsolved = replies[bet]! & winBit ? size - 1 : size;
      if (parts === 1 && unsolved === size) continue;
      // Counting parts is far cheaper than sizing them, and rules out most bets.
      if (size + floorOfSize(unsolved, branches, parts) >= limit) continue;
      const floor = this.floorOfBet(secrets, bet, branches);
      if (floor < limit) ranked.push({ bet, floor });
    }
    return ranked.sort((a, b) => a.floor - b.floor);
  }

  private floorOfBet(secrets: readonly Code[], bet: Code, branches: number): number {
    const { sizes } = this;
    const row = this.table.row(bet);
    for (let i = 0; i < secrets.length; i++) sizes[row[secrets[i]!]!]!++;
    sizes[row[bet]!] = 0;
    let floor = secrets.length;
    for (let left = this.replies[bet]!; left !== 0; left &= left - 1) {
      const reply = 31 - Math.clz32(left & -left);
      floor += floorOfSize(sizes[reply]!, branches);
      sizes[reply] = 0;
    }
    return floor;
  }

  /** The search's inner loop. Taking four secrets a pass saves most of its loads and stores. */
  private scan(secrets: readonly Code[], bets: readonly Code[]): void {
    const { replies, table } = this;
    const last = secrets.length - 1;
    replies.fill(0);
    for (let i = 0; i <= last; i += 4) {
      const a = table.row(secrets[i]!);
      const b = table.row(secrets[Math.min(i + 1, last)]!);
      const c = table.row(secrets[Math.min(i + 2, last)]!);
      const d = table.row(secrets[Math.min(i + 3, last)]!);
      for (let j = 0; j < bets.length; j++) {
        const bet = bets[j]!;
        replies[bet]! |= (1 << a[bet]!) | (1 << b[bet]!) | (1 << c[bet]!) | (1 << d[bet]!);
      }
    }
  }
}
