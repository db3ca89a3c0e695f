// Goes through the secrets that fit some clues. A board can have a million secrets, so the search
// builds them peg by peg, keeps none of them, and stops when the first pegs cannot fit.
import type { Board } from './boards/board.js';
import type { Clue, Marks } from './marks.js';
import type { Sequence } from './sequence.js';

/** The marks that one bet has earned from the pegs of the secret that are placed so far. */
class Tally implements Marks {
  beccati = 0;
  /** The pegs that the bet and the secret have in common, in any place. */
  private shared = 0;
  private readonly betColours: readonly number[];
  /** For each colour, how many more pegs the bet has than the secret. */
  private readonly surplus: number[];

  constructor(bet: Sequence, initials: readonly string[]) {
    this.betColours = [...bet].map((initial) => initials.indexOf(initial));
    this.surplus = initials.map((initial) => [...bet].filter((peg) => peg === initial).length);
  }

  get quasiBeccati(): number {
    return this.shared - this.beccati;
  }

  place(position: number, colour: number): void {
    if (this.betColours[position] === colour) this.beccati++;
    if (this.surplus[colour]! > 0) this.shared++;
    this.surplus[colour]!--;
  }

  takeBack(position: number, colour: number): void {
    if (this.betColours[position] === colour) this.beccati--;
    this.surplus[colour]!++;
    if (this.surplus[colour]! > 0) this.shared--;
  }

  /** Each peg that is still to be placed adds at most one to each count. */
  canReach({ beccati, quasiBeccati }: Marks, pegsLeft: number): boolean {
    const missingBeccati = beccati - this.beccati;
    const missingShared = beccati + quasiBeccati - this.shared;
    return (
      Math.min(missingBeccati, missingShared) >= 0 &&
      Math.max(missingBeccati, missingShared) <= pegsLeft
    );
  }
}

/** The secret that the search has found. The object is reused, so `visit` must not keep it. */
export interface FoundSecret {
  sequence(): Sequence;
  /** The marks that this secret gives the search's `nextBet`. */
  readonly marks: Marks;
}

/** Visits each secret that fits every clue, in the order of the board's colours. */
export function forEachSecret(
  { board, clues, nextBet = '' }: { board: Board; clues: readonly Clue[]; nextBet?: Sequence },
  visit: (found: FoundSecret) => void,
): void {
  const initials = board.colours.map(({ initial }) => initial);
  const checks = clues.map((clue) => ({ clue, tally: new Tally(clue.sequence, initials) }));
  const marks = new Tally(nextBet, initials);
  const tallies = [marks, ...checks.map(({ tally }) => tally)];
  const placed: number[] = [];
  const found = { marks, sequence: () => placed.map((colour) => initials[colour]).join('') };

  function fill(position: number): void {
    const pegsLeft = board.pegs - position;
    for (const { clue, tally } of checks) if (!tally.canReach(clue, pegsLeft)) return;
    if (pegsLeft === 0) return visit(found);
    for (let colour = 0; colour < initials.length; colour++) {
      if (!board.repeats && placed.includes(colour)) continue;
      placed.push(colour);
      for (const tally of tallies) tally.place(position, colour);
      fill(position + 1);
      for (const tally of tallies) tally.takeBack(position, colour);
      placed.pop();
    }
  }
  fill(0);
}
