/** What two spellings of one name share, whatever their case or Unicode form. */
export function nameKey(name: string): string {
  // Going through upper case joins ß with ss and ς with σ; Turkish İ leaves a dot behind.
  const folded = name.normalize('NFD').toLowerCase().toUpperCase().toLowerCase();
  return folded.replaceAll('i\u0307', 'i').normalize('NFC');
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
