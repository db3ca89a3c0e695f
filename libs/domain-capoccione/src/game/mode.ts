/** `partita` is the real game; `allenamento` is practice. */
export type Mode = 'partita' | 'allenamento';

/** For each mode, the length of a sequence and the wrong bet that ends the game, if any does. */
export const MODES: Readonly<
  Record<Mode, { readonly length: number; readonly maxBets: number | null }>
> = {
  partita: { length: 5, maxBets: 12 },
  allenamento: { length: 4, maxBets: null },
};
