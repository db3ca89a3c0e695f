import { withoutLowestBit } from './bits.js';
import type { Code, CodeSpace } from './code-space.js';
import type { Symmetry } from './symmetry.js';
import { WORK, type WorkBudget } from './work.js';

/** The cache is emptied when its lists hold more bets than this. Each bet takes four bytes. */
const CAPACITY = 4_000_000;
/** The empty set of colours, as bits. */
const NO_COLOURS = 0;

/**
 * Lists the bets that a search has to try. Of several bets that must be equally good, it keeps the
 * one with the lowest code. Two bets are equally good if a symmetry turns one into the other, or
 * if they differ only in *absent* colours, which no possible secret has.
 */
export class DistinctBets {
  /** The lists by the key of their symmetry, and then by their absent colours. */
  private readonly lists = new Map<string, Map<number, Int32Array>>();
  private cachedBets = 0;

  constructor(
    private readonly space: CodeSpace,
    private readonly budget: WorkBudget,
  ) {}

  /** The bets, in ascending order. */
  list(secrets: readonly Code[], symmetry: Symmetry): Int32Array {
    if (this.cachedBets > CAPACITY) {
      this.lists.clear();
      this.cachedBets = 0;
    }
    let lists = this.lists.get(symmetry.key);
    if (!lists) {
      lists = new Map([[NO_COLOURS, this.canonicalBets(symmetry)]]);
      this.lists.set(symmetry.key, lists);
    }
    const absentColours = this.absentColours(secrets);
    let bets = lists.get(absentColours);
    if (!bets) {
      bets = this.withLowestAbsentColours(lists.get(NO_COLOURS)!, absentColours);
      lists.set(absentColours, bets);
    }
    return bets;
  }

  /** The colours that none of these secrets has, as bits. */
  private absentColours(secrets: readonly Code[]): number {
    const { colourSets, shape } = this.space;
    let absent = (1 << shape.colours) - 1;
    for (let i = 0; i < secrets.length; i++) absent &= ~colourSets[secrets[i]!]!;
    return absent;
  }

  private canonicalBets(symmetry: Symmetry): Int32Array {
    const { size } = this.space;
    this.budget.spend(size * WORK.testSymmetry);
    const bets: Code[] = [];
    for (let bet = 0; bet < size; bet++) if (symmetry.isCanonical(bet)) bets.push(bet);
    return this.countTowardsCapacity(bets);
  }

  private withLowestAbsentColours(bets: Int32Array, absentColours: number): Int32Array {
    // A single absent colour has no other colour that could take its place.
    if (withoutLowestBit(absentColours) === 0) return bets;
    this.budget.spend(bets.length * WORK.testColours);
    const kept: Code[] = [];
    for (const bet of bets) if (this.usesLowestAbsentColours(bet, absentColours)) kept.push(bet);
    return this.countTowardsCapacity(kept);
  }

  /**
   * All absent colours get the same replies. With repeats, a bet therefore needs only the lowest of
   * them. Without repeats it may need several, and must take them in order, from the lowest up.
   */
  private usesLowestAbsentColours(bet: Code, absentColours: number): boolean {
    const { space } = this;
    let remaining = absentColours;
    for (let peg = 0; peg < space.shape.pegs; peg++) {
      const colourBit = 1 << space.colourAt(bet, peg);
      if ((colourBit & absentColours) === 0) continue;
      if ((colourBit & withoutLowestBit(remaining)) !== 0) return false;
      if (!space.shape.repeats) remaining = withoutLowestBit(remaining);
    }
    return true;
  }

  private countTowardsCapacity(bets: readonly Code[]): Int32Array {
    this.cachedBets += bets.length;
    return Int32Array.from(bets);
  }
}
