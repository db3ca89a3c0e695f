import { ok, quote, refuse, type Result } from '../result.js';

/** A sequence in its plain form: upper-case Italian initials, such as `RVGGN`. */
export type Sequence = string;

/** The four colours, with the names that a sequence may be typed in. */
export const COLOURS = [
  { initial: 'R', name: 'rosso', english: 'red' },
  { initial: 'N', name: 'nero', english: 'black' },
  { initial: 'V', name: 'verde', english: 'green' },
  { initial: 'G', name: 'giallo', english: 'yellow' },
] as const;

// Names come before initials, so that "green" is not read as a G and four unknown letters.
const SPELLINGS = new Map<string, string>([
  ...COLOURS.map(({ initial, name }) => [name, initial] as const),
  ...COLOURS.map(({ initial, english }) => [english, initial] as const),
  ...COLOURS.map(({ initial }) => [initial.toLowerCase(), initial] as const),
]);
const COLOUR = new RegExp([...SPELLINGS.keys()].join('|'), 'gi');

function unknownColour(word: string, strays: string): Result<never> {
  const advice = /[by]/i.test(strays)
    ? 'initials are the Italian ones: R rosso (red), N nero (black), V verde (green), G giallo (yellow)'
    : 'the colours are R rosso, N nero, V verde and G giallo';
  // For initials, the message names the wrong letter. A word such as "viola" is wrong as a whole.
  const isInitials = new Set(strays).size === 1 || /^[by]+$/i.test(strays);
  const first = [...strays][0]!;
  const found = isInitials && strays !== word ? `${quote(first)} in ${quote(word)}` : quote(word);
  return refuse('unknown-colour', `${found} is not a colour; ${advice}`);
}

/** Reads initials or names, Italian or English, in any case, with or without separators. */
export function parseSequence(text: string, length: number): Result<Sequence> {
  let sequence = '';
  for (const word of text.split(/[\s,;"\u200b]+/)) {
    const strays = word.replace(COLOUR, '');
    if (strays !== '') return unknownColour(word, strays);
    sequence += word.replace(COLOUR, (spelling) => SPELLINGS.get(spelling.toLowerCase())!);
  }
  if (sequence.length === length) return ok(sequence);
  return refuse('wrong-length', `expected ${length} colours, found ${sequence.length}`);
}
