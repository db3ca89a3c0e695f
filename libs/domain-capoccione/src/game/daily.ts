// A date must have the same secret in every release, so the shuffle in this file must never change.
import { ok, quote, refuse, type Result } from '../result.js';
import { COLOURS, type Sequence } from './sequence.js';

const DAY_MS = 86_400_000;
const PEGS = 5;

/** Every sequence of a length in the kata's colours. Each day's secret depends on this order. */
const everySequence = (length: number): Sequence[] =>
  length === 0
    ? ['']
    : everySequence(length - 1).flatMap((start) => COLOURS.map(({ initial }) => start + initial));

/** A hash function that never gives two numbers the same result. */
function scrambled(number: number): number {
  let bits = number + 0x0c0c10ae;
  for (const factor of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 15), factor);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** All secrets in shuffled order. The list is made on first use, to keep start-up fast. */
let shuffled: readonly { readonly secret: Sequence }[] | undefined;

/**
 * The secret of the puzzle for a date such as `2026-12-25`. A secret repeats only after 1,024 days.
 */
export function dailySecret(date: string): Result<Sequence> {
  const time = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : NaN;
  if (Number.isNaN(time) || !new Date(time).toISOString().startsWith(date))
    return refuse('bad-date', `found ${quote(String(date))}, expected a date such as 2026-12-25`);
  shuffled ??= everySequence(PEGS)
    .map((secret, i) => ({ secret, place: scrambled(i) }))
    .sort((a, b) => a.place - b.place);
  return ok(shuffled.at((time / DAY_MS) % shuffled.length)!.secret);
}
