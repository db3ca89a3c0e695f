/** Unicode's own bound for real text. Normalizing takes the square of such a run's length. */
const TOO_MANY_MARKS = /\p{M}{31}/u;

const isAscii = (text: string): boolean => /^[ -~]*$/.test(text);

/** Text in a normal form; or as it is, if one letter bears more than 30 marks. */
export const normalized = (text: string, form: 'NFC' | 'NFD' = 'NFC'): string =>
  isAscii(text) || TOO_MANY_MARKS.test(text) ? text : text.normalize(form);

/** What two spellings of one name share, whatever their case or Unicode form. */
export function nameKey(name: string): string {
  if (isAscii(name)) return name.toLowerCase();
  // Going through upper case joins ß with ss and ς with σ; Turkish İ leaves a dot behind.
  const folded = normalized(name, 'NFD').toLowerCase().toUpperCase().toLowerCase();
  return normalized(folded.replaceAll('i\u0307', 'i'));
}

const keysByTable = new WeakMap<readonly string[], readonly string[]>();

/** The index of a name among the players, in any letter case, or -1. */
export function seatOf(players: readonly string[], name: string): number {
  const seat = players.indexOf(name);
  if (seat >= 0) return seat;
  const keys = keysByTable.get(players) ?? players.map(nameKey);
  keysByTable.set(players, keys);
  return keys.indexOf(nameKey(name));
}

/** A name as its player spelt it, or as it is if it is nobody's. */
export const declaredName = (players: readonly string[], name: string): string =>
  players[seatOf(players, name)] ?? name;
