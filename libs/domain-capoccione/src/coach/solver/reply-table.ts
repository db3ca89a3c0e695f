import { lowestBit } from './bits.js';
import type { Code, CodeSpace } from './code-space.js';
import { WORK, type WorkBudget } from './work.js';

/** One set of replies for each bet, as bits. */
export type ReplySets = Uint16Array | Int32Array;

/** Two views of the same memory. */
interface Row {
  readonly byBet: ReplySets;
  /** Up to four pegs, a set of replies needs only 16 bits, so each word holds two bets. */
  readonly words: Int32Array;
}

/**
 * A cache of replies, with one row for each secret and one column for each bet. A reply is stored
 * as a single bit, so that a bitwise OR of rows gives the set of replies that each bet can get.
 *
 * A row is computed when it is first needed, so on a large board the table holds only a few rows.
 */
export class ReplyTable {
  private readonly rows: (Row | undefined)[];
  private readonly union: Row;

  constructor(
    readonly space: CodeSpace,
    private readonly budget: WorkBudget,
  ) {
    this.rows = new Array(space.size);
    this.union = this.emptyRow();
  }

  /**
   * For each bet, the replies that it can get from these secrets. The next call overwrites the
   * result.
   *
   * This is the innermost loop of the search. It takes four secrets in each pass, which saves most
   * reads and writes of the union. The last pass may take the last secret more than once, which
   * does not change a set.
   */
  replySets(secrets: readonly Code[]): ReplySets {
    const union = this.union.words;
    this.budget.spend(secrets.length * union.length * WORK.readWord);
    const last = secrets.length - 1;
    union.fill(0);
    for (let i = 0; i <= last; i += 4) {
      const a = this.row(secrets[i]!).words;
      const b = this.row(secrets[Math.min(i + 1, last)]!).words;
      const c = this.row(secrets[Math.min(i + 2, last)]!).words;
      const d = this.row(secrets[Math.min(i + 3, last)]!).words;
      for (let j = 0; j < union.length; j++) union[j]! |= a[j]! | b[j]! | c[j]! | d[j]!;
    }
    return this.union.byBet;
  }

  /** The replies that one bet can get from these secrets, as bits. */
  replySetOf(bet: Code, secrets: readonly Code[]): number {
    // A reply stays the same if bet and secret are swapped, so one row has all that is needed.
    const row = this.row(bet).byBet;
    let replySet = 0;
    for (let i = 0; i < secrets.length; i++) replySet |= row[secrets[i]!]!;
    return replySet;
  }

  /**
   * For each bet, how many of the secrets give each reply. The count for `bets[i]` is at the index
   * `i * replyCount + reply`. It reads one row after another, which suits the processor's cache.
   */
  partSizes(secrets: readonly Code[], bets: readonly Code[]): Int32Array {
    const { replyCount } = this.space;
    this.budget.spend(bets.length * (secrets.length + replyCount) * WORK.countReply);
    const sizes = new Int32Array(bets.length * replyCount);
    for (const secret of secrets) {
      const row = this.row(secret).byBet;
      for (let i = 0; i < bets.length; i++) sizes[i * replyCount + lowestBit(row[bets[i]!]!)]!++;
    }
    return sizes;
  }

  private row(secret: Code): Row {
    return (this.rows[secret] ??= this.computeRow(secret));
  }

  private computeRow(secret: Code): Row {
    const { space } = this;
    this.budget.spend(space.size * WORK.computeReply);
    const row = this.emptyRow();
    for (let bet = 0; bet < space.size; bet++) row.byBet[bet] = 1 << space.reply(bet, secret);
    return row;
  }

  private emptyRow(): Row {
    const { size, replyCount } = this.space;
    const fitsInHalfWord = replyCount <= 16;
    const words = new Int32Array(fitsInHalfWord ? Math.ceil(size / 2) : size);
    return { words, byBet: fitsInHalfWord ? new Uint16Array(words.buffer) : words };
  }
}
