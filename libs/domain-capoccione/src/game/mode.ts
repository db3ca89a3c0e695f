import { ok, quote, refuse, type Result } from '../result.js';

/** `partita` is the real game; `allenamento` is practice. */
export type Mode = 'partita' | 'allenamento';

/** For each mode, the length of a sequence and the most bets in a game (null for no limit). */
export const MODES: Readonly<
  Record<Mode, { readonly length: number; readonly maxBets: number | null }>
> = {
  partita: { length: 5, maxBets: 12 },
  allenamento: { length: 4, maxBets: null },
};

/** Checks the mode at run time, because plain JavaScript and JSON can pass any name. */
export function checkMode(mode: Mode = 'partita'): Result<Mode> {
  if (Object.hasOwn(MODES, mode)) return ok(mode);
  const expected = Object.keys(MODES).join(' or ');
  return refuse('unknown-mode', `there is no mode ${quote(String(mode))}; expected ${expected}`);
}
