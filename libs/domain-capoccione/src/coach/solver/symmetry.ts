import { lowestBit, withoutLowestBit } from './bits.js';
import { MAX_COLOURS, type Code, type CodeSpace } from './code-space.js';

/**
 * A way to reorder the pegs and rename the colours. If it is applied to both a bet and a secret,
 * the reply stays the same.
 */
interface Relabelling {
  /** For each place, the place that its peg comes from. */
  readonly pegOrder: readonly number[];
  /** For each colour that some bet has used, the colour that replaces it. */
  readonly newColours: readonly number[];
}

const NO_COLOUR = -1;

/** Every order of the numbers from 0 to `size - 1`. */
function permutations(size: number): number[][] {
  if (size === 0) return [[]];
  return permutations(size - 1).flatMap((shorter) =>
    Array.from({ length: size }, (_, index) => shorter.toSpliced(index, 0, size - 1)),
  );
}

/**
 * The relabellings that leave all the earlier bets unchanged. If one of them turns a bet into
 * another bet, the two are equally good, and a search needs to try only one. For example, RRNNV and
 * GVGVN are equally good as a first bet, since each has two pairs and a single peg.
 *
 * Ten colours have millions of orders, so those are not listed. The colours that no bet has used
 * can be swapped freely, and the order of the pegs decides how the other colours are renamed. That
 * leaves at most one relabelling to store for each order of the pegs.
 */
export class Symmetry {
  private cachedKey: string | undefined;
  /** The replacement of each unused colour. `givesLowerCode` reuses this array for speed. */
  private readonly replacements = new Array<number>(MAX_COLOURS).fill(NO_COLOUR);

  private constructor(
    private readonly space: CodeSpace,
    private readonly relabellings: readonly Relabelling[],
    /** The colours that no bet has used, as bits. */
    private readonly unusedColours: number,
  ) {}

  static afterBets(space: CodeSpace, bets: readonly Code[]): Symmetry {
    const { pegs, colours } = space.shape;
    const newColours = new Array<number>(colours).fill(NO_COLOUR);
    const relabellings = permutations(pegs).map((pegOrder) => ({ pegOrder, newColours }));
    const ofEmptyBoard = new Symmetry(space, relabellings, (1 << colours) - 1);
    return bets.reduce((symmetry, bet) => symmetry.afterBet(bet), ofEmptyBoard);
  }

  /** Keeps the relabellings that do not change this bet. They are valid after any reply to it. */
  afterBet(bet: Code): Symmetry {
    const unusedColours = this.unusedColours & ~this.space.colourSets[bet]!;
    if (this.relabellings.length === 1 && unusedColours === this.unusedColours) return this;
    const kept: Relabelling[] = [];
    for (const relabelling of this.relabellings) {
      const extended = this.extendToPreserve(bet, relabelling);
      if (extended) kept.push(extended);
    }
    return new Symmetry(this.space, kept, unusedColours);
  }

  /** Equal symmetries have equal keys. */
  get key(): string {
    this.cachedKey ??= this.relabellings
      .map(({ pegOrder, newColours }) => String.fromCharCode(...pegOrder, ...newColours))
      .join('');
    return this.cachedKey;
  }

  /** A bet is *canonical* if no relabelling turns it into a bet with a lower code. */
  isCanonical(bet: Code): boolean {
    for (const relabelling of this.relabellings)
      if (this.givesLowerCode(bet, relabelling)) return false;
    return true;
  }

  /**
   * Whether the relabelling turns the bet into one with a lower code. Unused colours can be swapped
   * freely, so each one is replaced by the lowest unused colour that is still free.
   */
  private givesLowerCode(bet: Code, { pegOrder, newColours }: Relabelling): boolean {
    const { space, replacements } = this;
    let freeColours = this.unusedColours;
    let replacedColours = 0;
    for (let place = 0; place < pegOrder.length; place++) {
      const colour = space.colourAt(bet, pegOrder[place]!);
      const isUnused = newColours[colour] === NO_COLOUR;
      if (isUnused && (replacedColours & (1 << colour)) === 0) {
        replacements[colour] = lowestBit(freeColours);
        freeColours = withoutLowestBit(freeColours);
        replacedColours |= 1 << colour;
      }
      const newColour = isUnused ? replacements[colour]! : newColours[colour]!;
      const difference = newColour - space.colourAt(bet, place);
      if (difference !== 0) return difference < 0;
    }
    return false;
  }

  /**
   * Chooses replacements for the colours that this bet is the first to use, so that the relabelling
   * leaves the bet unchanged. Returns undefined if that is impossible.
   */
  private extendToPreserve(bet: Code, relabelling: Relabelling): Relabelling | undefined {
    const { pegOrder } = relabelling;
    const newColours = relabelling.newColours.slice();
    for (let place = 0; place < pegOrder.length; place++) {
      const colour = this.space.colourAt(bet, pegOrder[place]!);
      const wanted = this.space.colourAt(bet, place);
      const isWantedUnused = (this.unusedColours & (1 << wanted)) !== 0;
      if (newColours[colour] === NO_COLOUR && isWantedUnused) newColours[colour] = wanted;
      if (newColours[colour] !== wanted) return undefined;
    }
    return { pegOrder, newColours };
  }
}
