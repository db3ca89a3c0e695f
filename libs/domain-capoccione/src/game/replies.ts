// Writes and reads replies, in the exact words of the kata's statement.
import { ok, quote, refuse, type Result } from '../result.js';
import type { Marks } from './marks.js';
import type { Sequence } from './sequence.js';

export const WON = 'Bravone!';
export const LOST = 'Game over';
export const surrenderReply = (secret: Sequence): string =>
  `Game over! La Sequenza Segreta era: ${secret}`;

/** A word several times, with commas between: `OK,OK,OK`. */
const repeat = (word: string, times: number): string => `,${word}`.repeat(times).slice(1);

/** The reply for some marks, such as `OK,OK QUASI`. If it has no `OK`, it starts with a space. */
export function formatReply({ beccati, quasiBeccati }: Marks, length: number): string {
  if (beccati === length) return WON;
  return repeat('OK', beccati) + (quasiBeccati > 0 ? ` ${repeat('QUASI', quasiBeccati)}` : '');
}

/** A reply as the statement draws it for people, with a leading space shown as `_`. */
export const displayReply = (reply: string): string => reply.replace(/^ /, '_');

/** Reads a reply as a person types it: `OK,OK QUASI`, `_QUASI`, `2 1`, `Bravone!` or nothing. */
export function parseReply(text: string, length: number): Result<Marks> {
  const words = text.toUpperCase().match(/[^\s,;:_"]+/g) ?? [];
  const count = (word: string): number => words.filter((other) => other === word).length;

  if (/^BRAVONE!?$/.test(words.join(' '))) return ok({ beccati: length, quasiBeccati: 0 });
  if (/^\d{1,3} \d{1,3}$/.test(words.join(' '))) {
    return ok({ beccati: Number(words[0]), quasiBeccati: Number(words[1]) });
  }
  if (count('OK') + count('QUASI') === words.length) {
    return ok({ beccati: count('OK'), quasiBeccati: count('QUASI') });
  }
  const forms = `"OK,OK QUASI", "2 1", "${WON}", or nothing for no marks`;
  return refuse('unreadable-reply', `${quote(text.trim())} is not a reply; expected ${forms}`);
}

/** Marks as pins, `●●○··`: an `OK` is full, and a `QUASI` hollow. */
export const formatPins = ({ beccati, quasiBeccati }: Marks, length: number): string =>
  ('●'.repeat(beccati) + '○'.repeat(quasiBeccati)).padEnd(length, '·');
