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

/** Marks a bet against a secret, both in plain form. Each peg counts at most once, `OK` first. */
export function markBet(secret: Sequence, bet: Sequence): Marks {
  const beccati = [...bet].filter((colour, i) => colour === secret[i]).length;
  const unmatched = [...bet].reduce((rest, colour) => rest.replace(colour, ''), secret);
  return { beccati, quasiBeccati: secret.length - unmatched.length - beccati };
}
