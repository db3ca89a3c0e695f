/**
 * Real text has at most 30 combining marks, such as accents, on one letter. Normalizing a longer
 * run of them takes quadratic time.
 */
const TOO_MANY_MARKS = /\p{M}{31}/u;

const isAscii = (text: string): boolean => /^[ -~]*$/.test(text);

/** Puts text in a Unicode normal form. Text with too many marks on one letter is left as it is. */
export const normalized = (text: string, form: 'NFC' | 'NFD' = 'NFC'): string =>
  isAscii(text) || TOO_MANY_MARKS.test(text) ? text : text.normalize(form);

/** A key that is equal for two spellings of a name that differ only in case or in Unicode form. */
export function nameKey(name: string): string {
  if (isAscii(name)) return name.toLowerCase();
  // A round trip through upper case makes ß equal to ss, and ς equal to σ.
  const folded = normalized(name, 'NFD').toLowerCase().toUpperCase().toLowerCase();
  // In lower case, the Turkish İ becomes an i with an extra dot.
  return normalized(folded.replaceAll('i\u0307', 'i'));
}

/** A cache, so that the keys of the players' names are not worked out again for every line. */
const keysByPlayers = new WeakMap<readonly string[], readonly string[]>();

/** The seat of the player with this name, in any letter case. It is -1 if there is none. */
export function seatOf(players: readonly string[], name: string): number {
  const seat = players.indexOf(name);
  if (seat >= 0) return seat;
  const keys = keysByPlayers.get(players) ?? players.map(nameKey);
  keysByPlayers.set(players, keys);
  return keys.indexOf(nameKey(name));
}

/** A name as the list of players spells it. An unknown name is returned as it is. */
export const declaredName = (players: readonly string[], name: string): string =>
  players[seatOf(players, name)] ?? name;
