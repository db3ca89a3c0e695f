import type { Code, ReplyTable } from './reply-table.js';

/** Moves the pegs and renames the colours. Applied to bet and secret alike, it keeps the reply. */
interface Relabelling {
  readonly id: number;
  readonly pegs: readonly number[];
  readonly colours: readonly number[];
}

function permutations(size: number): number[][] {
  if (size === 0) return [[]];
  return permutations(size - 1).flatMap((shorter) =>
    Array.from({ length: size }, (_, at) => shorter.toSpliced(at, 0, size - 1)),
  );
}

/** The relabellings that leave a position as it is. Bets that they join are equally good. */
export class Symmetry {
  private representatives: readonly Code[] | undefined;

  private constructor(
    private readonly table: ReplyTable,
    private readonly group: readonly Relabelling[],
    /** Few subgroups exist and each comes up often, so they are shared, with their classes. */
    private readonly subgroups = new Map<string, Symmetry>(),
  ) {}

  static ofEmptyBoard(table: ReplyTable): Symmetry {
    const renamings = permutations(table.colours);
    const group = permutations(table.pegs).flatMap((pegs, i) =>
      renamings.map((colours, j) => ({ id: i * renamings.length + j, pegs, colours })),
    );
    return new Symmetry(table, group);
  }

  /** What is left of this symmetry when only these secrets are possible. */
  keeping(secrets: readonly Code[]): Symmetry {
    if (secrets.length === this.table.size) return this;
    const isPossible = new Uint8Array(this.table.size);
    for (const secret of secrets) isPossible[secret] = 1;
    return this.where((each) => secrets.every((secret) => isPossible[this.image(each, secret)]));
  }

  /** What is left of this symmetry after a bet, whatever its reply. */
  after(bet: Code): Symmetry {
    return this.group.length === 1 ? this : this.where((each) => this.image(each, bet) === bet);
  }

  /** The lowest bet of each class. */
  get bets(): readonly Code[] {
    return (this.representatives ??= this.findRepresentatives());
  }

  private findRepresentatives(): Code[] {
    const covered = new Uint8Array(this.table.size);
    const bets: Code[] = [];
    for (let bet = 0; bet < covered.length; bet++) {
      if (covered[bet]) continue;
      bets.push(bet);
      for (const each of this.group) covered[this.image(each, bet)] = 1;
    }
    return bets;
  }

  private where(keeps: (each: Relabelling) => boolean): Symmetry {
    const group = this.group.filter(keeps);
    if (group.length === this.group.length) return this;
    const key = group.map(({ id }) => id).join();
    const subgroup = this.subgroups.get(key) ?? new Symmetry(this.table, group, this.subgroups);
    this.subgroups.set(key, subgroup);
    return subgroup;
  }

  private image({ pegs, colours }: Relabelling, code: Code): Code {
    const { digits } = this.table;
    let image = 0;
    for (let i = 0; i < pegs.length; i++) {
      image = image * colours.length + colours[digits[code * pegs.length + pegs[i]!]!]!;
    }
    return image;
  }
}
