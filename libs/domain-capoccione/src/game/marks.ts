import type { Sequence } from './sequence.js';

/** How close a bet came. */
export interface Marks {
  /** Colours in the right place: one `OK` each. */
  readonly beccati: number;
  /** Colours in the wrong place: one `QUASI` each. */
  readonly quasiBeccati: number;
}

/** A bet with the marks that it got: all that Ignaro learns from it. */
export interface Clue extends Marks {
  readonly sequence: Sequence;
}

/** How many of the pegs before the index `end` have this colour. */
function count(pegs: readonly string[], colour: string, end: number): number {
  let found = 0;
  for (let i = 0; i < end; i++) if (pegs[i] === colour) found++;
  return found;
}

/** Marks a bet against a secret, both in plain form. Each peg counts at most once, `OK` first. */
export function markBet(secret: Sequence, bet: Sequence): Marks {
  const [secretPegs, betPegs] = [[...secret], [...bet]];
  let beccati = 0;
  let shared = 0;
  for (const [i, colour] of betPegs.entries()) {
    if (colour === secretPegs[i]) beccati++;
    // For example, the second R of a bet earns a mark only if the secret has at least two.
    if (count(betPegs, colour, i) < count(secretPegs, colour, secretPegs.length)) shared++;
  }
  return { beccati, quasiBeccati: shared - beccati };
}
