const lettersOf = (name: string): string[] => name.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];

function cut(letters: string[], most: number, others: string[][]): string {
  if (letters.length <= most) return letters.join('');
  const shared = Math.max(
    0,
    ...others.map((other) => letters.findIndex((each, i) => each !== other[i])),
  );
  // The ellipsis is as wide as two letters.
  const kept = most - 2;
  if (shared < kept) return `${letters.slice(0, kept).join('')}…`;
  // Keep the place where it parts from the name most like it.
  const tail = Math.floor(kept / 2);
  const from = Math.min(shared, letters.length - tail);
  return [...letters.slice(0, kept - tail), '…', ...letters.slice(from, from + tail)].join('');
}

/** Names of at most this many letters, no two alike. */
export function shortNames(names: readonly string[], most: number): string[] {
  const all = names.map(lettersOf);
  const short = all.map((letters) => cut(letters, most, all));
  if (new Set(short).size === short.length) return short;
  // No name has a space, so these are like no other.
  return all.map((letters, seat) =>
    letters.length > most && short.indexOf(short[seat]!) !== short.lastIndexOf(short[seat]!)
      ? `${letters.slice(0, most - 5).join('')}… ${seat + 1}`
      : short[seat]!,
  );
}
