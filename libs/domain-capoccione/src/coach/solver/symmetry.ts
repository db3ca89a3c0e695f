import type { Code, ReplyTable } from './reply-table.js';

/**
 * A way to reorder the pegs and rename the colours. If it is applied to both a bet and a secret,
 * the reply stays the same.
 */
interface Relabelling {
  readonly id: number;
  /** For each place, the place that its peg comes from. */
  readonly pegOrder: readonly number[];
  /** For each colour, the colour that replaces it. */
  readonly newColours: readonly number[];
}

/** Every order of the numbers from 0 to `size - 1`. */
function permutations(size: number): number[][] {
  if (size === 0) return [[]];
  return permutations(size - 1).flatMap((shorter) =>
    Array.from({ length: size }, (_, index) => shorter.toSpliced(index, 0, size - 1)),
  );
}

/**
 * The relabellings that leave a position unchanged (its symmetry group). If one of them turns a bet
 * into another bet, the two are equally good, and the search needs to try only one.
 *
 * For example, RRNNV and GVGVN are equally good as a first bet, since each has two pairs and a
 * single peg. Of the 1,024 first bets of a partita, only six really differ.
 */
export class Symmetry {
  private cachedDistinctBets: readonly Code[] | undefined;

  private constructor(
    private readonly table: ReplyTable,
    private readonly relabellings: readonly Relabelling[],
    /**
     * All symmetries of one board share this cache. There are few subgroups and each comes up
     * often, so sharing them means that `distinctBets` is computed only once for each.
     */
    private readonly subgroups = new Map<string, Symmetry>(),
  ) {}

  /** Before the first bet, every relabelling leaves the position unchanged. */
  static ofEmptyBoard(table: ReplyTable): Symmetry {
    const colourOrders = permutations(table.colours);
    const relabellings = permutations(table.pegs).flatMap((pegOrder, i) =>
      colourOrders.map((newColours, j) => ({
        id: i * colourOrders.length + j,
        pegOrder,
        newColours,
      })),
    );
    return new Symmetry(table, relabellings);
  }

  /** Keeps the relabellings that turn each of these secrets into one of these secrets. */
  forSecrets(secrets: readonly Code[]): Symmetry {
    if (secrets.length === this.table.size) return this;
    const isPossible = new Uint8Array(this.table.size);
    for (const secret of secrets) isPossible[secret] = 1;
    return this.subgroup((relabelling) =>
      secrets.every((secret) => isPossible[this.relabel(secret, relabelling)]),
    );
  }

  /** Keeps the relabellings that do not change this bet. They are valid after any reply to it. */
  afterBet(bet: Code): Symmetry {
    const hasOnlyIdentity = this.relabellings.length === 1;
    if (hasOnlyIdentity) return this;
    return this.subgroup((relabelling) => this.relabel(bet, relabelling) === bet);
  }

  /** One bet from each class of equally good bets: the one with the lowest code. */
  get distinctBets(): readonly Code[] {
    return (this.cachedDistinctBets ??= this.findDistinctBets());
  }

  private findDistinctBets(): Code[] {
    const isCovered = new Uint8Array(this.table.size);
    const bets: Code[] = [];
    for (let bet = 0; bet < isCovered.length; bet++) {
      if (isCovered[bet]) continue;
      bets.push(bet);
      for (const relabelling of this.relabellings) isCovered[this.relabel(bet, relabelling)] = 1;
    }
    return bets;
  }

  private subgroup(shouldKeep: (relabelling: Relabelling) => boolean): Symmetry {
    const kept = this.relabellings.filter(shouldKeep);
    if (kept.length === this.relabellings.length) return this;
    const key = kept.map(({ id }) => id).join();
    const subgroup = this.subgroups.get(key) ?? new Symmetry(this.table, kept, this.subgroups);
    this.subgroups.set(key, subgroup);
    return subgroup;
  }

  private relabel(code: Code, { pegOrder, newColours }: Relabelling): Code {
    const { pegColours, pegs, colours } = this.table;
    let relabelled = 0;
    for (let place = 0; place < pegs; place++) {
      const oldColour = pegColours[code * pegs + pegOrder[place]!]!;
      relabelled = relabelled * colours + newColours[oldColour]!;
    }
    return relabelled;
  }
}
