import { Bounds, floorOfSize, type RankedBet } from './bounds.js';
import { Memo, type Knowledge } from './memo.js';
import { MAX_REPLIES, type Code, type ReplyTable } from './reply-table.js';
import type { Symmetry } from './symmetry.js';

export interface Position {
  /** The secrets still possible, in rising order. */
  readonly secrets: readonly Code[];
  readonly symmetry: Symmetry;
  /** Every secret must be found within this many bets; Infinity for no limit. */
  readonly betsLeft: number;
}

/**
 * Branch and bound on the total: the bets that it takes to find each possible secret, summed.
 * A result under `limit` is exact. Any other only says that the total is not under the limit.
 */
export class Search {
  private readonly bounds: Bounds;

  constructor(
    private readonly table: ReplyTable,
    private readonly memo = new Memo(),
  ) {
    this.bounds = new Bounds(table);
  }

  /** The total with best play. */
  total(position: Position, limit = Infinity): number {
    const { secrets, betsLeft } = position;
    if (betsLeft < Math.min(secrets.length, 2)) return Infinity;
    if (secrets.length <= 2) return 2 * secrets.length - 1;

    const known = this.memo.about(secrets, betsLeft);
    if (known.isExact || known.floor >= limit) return known.floor;
    // No plan that keeps to the bets left can total more than this.
    const hopeless = betsLeft * secrets.length + 1;
    let best = Math.min(limit, hopeless);
    for (const { bet, floor } of this.candidates(position, best)) {
      if (floor >= best) break;
      best = Math.min(best, this.totalAfter(position, bet, best));
    }
    known.floor = best === hopeless ? Infinity : best;
    known.isExact = best < limit;
    return known.floor;
  }

  /** The total when this bet comes first, and best play follows. */
  totalAfter(position: Position, bet: Code, limit = Infinity): number {
    // Most bets fail even without a limit on bets, and the memo often knows it already.
    const free = this.sumOfParts({ ...position, betsLeft: Infinity }, bet, limit);
    return free >= limit || position.betsLeft === Infinity
      ? free
      : this.sumOfParts(position, bet, limit);
  }

  /** The bets that might give a total under the limit, the most promising first. */
  candidates({ secrets, symmetry }: Position, limit: number): RankedBet[] {
    const { branches } = this.survey(secrets, symmetry, this.memo.about(secrets, Infinity));
    return this.bounds.rank(secrets, symmetry.bets, branches, limit);
  }

  /** Raises the floors of a bet's parts in ever dearer ways, and stops once they reach the limit. */
  private sumOfParts({ secrets, symmetry, betsLeft }: Position, bet: Code, limit: number): number {
    const parts = this.table.split(secrets, bet).sort((a, b) => b.length - a.length);
    const floors = parts.map((part) => floorOfSize(part.length, MAX_REPLIES));
    let sum = floors.reduce((total, floor) => total + floor, secrets.length);
    const raise = (i: number, floor: number): void => {
      if (floor <= floors[i]!) return;
      sum += floor - floors[i]!;
      floors[i] = floor;
    };

    const known: Knowledge[] = [];
    for (let i = 0; i < parts.length && parts[i]!.length > 2 && sum < limit; i++) {
      known.push(this.glance(parts[i]!));
      raise(i, known[i]!.floor);
    }
    if (sum >= limit) return sum;
    const after = symmetry.after(bet);
    for (let i = 0; i < known.length && sum < limit; i++) {
      if (!known[i]!.isExact) raise(i, this.survey(parts[i]!, after, known[i]!).floor);
    }
    for (let i = 0; i < parts.length && sum < limit; i++) {
      if (known[i]?.isExact && betsLeft === Infinity) continue;
      const part = { secrets: parts[i]!, symmetry: after, betsLeft: betsLeft - 1 };
      raise(i, this.total(part, limit - sum + floors[i]!));
    }
    return sum;
  }

  /** What is known of a set, or can be told from its own secrets alone. */
  private glance(secrets: readonly Code[]): Knowledge {
    const known = this.memo.about(secrets, Infinity);
    if (known.floor === 0) {
      const exact = this.bounds.shortcut(secrets);
      known.floor = exact ?? 2 * secrets.length;
      known.isExact = exact !== undefined;
    }
    return known;
  }

  private survey(secrets: readonly Code[], symmetry: Symmetry, known: Knowledge): Knowledge {
    if (known.branches === 0) {
      const { branches, floor } = this.bounds.survey(secrets, symmetry.bets);
      known.branches = branches;
      known.floor = Math.max(known.floor, floor);
    }
    return known;
  }
}
