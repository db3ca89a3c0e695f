/** An ellipsis is as wide as this many letters. */
const ELLIPSIS_WIDTH = 2;
/** An ellipsis, a space and a seat number of two digits. */
const SEAT_SUFFIX_WIDTH = ELLIPSIS_WIDTH + 3;

/** Splits a name into letters. An accent stays with the letter before it. */
const lettersOf = (name: string): string[] => name.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];

/** Counts the letters that a name shares, from its start, with the name that is most like it. */
function sharedPrefixLength(letters: string[], allNames: string[][]): number {
  const firstDifferences = allNames.map((other) =>
    letters.findIndex((letter, i) => letter !== other[i]),
  );
  return Math.max(0, ...firstDifferences);
}

function shortenName(letters: string[], maxLetters: number, allNames: string[][]): string {
  if (letters.length <= maxLetters) return letters.join('');
  const keptLength = maxLetters - ELLIPSIS_WIDTH;
  const sharedLength = sharedPrefixLength(letters, allNames);
  if (sharedLength < keptLength) return `${letters.slice(0, keptLength).join('')}…`;

  // Another name starts in the same way, so the part where the two differ is kept as well.
  const tailLength = Math.floor(keptLength / 2);
  const tailStart = Math.min(sharedLength, letters.length - tailLength);
  const head = letters.slice(0, keptLength - tailLength);
  const tail = letters.slice(tailStart, tailStart + tailLength);
  return `${head.join('')}…${tail.join('')}`;
}

/** Shortens each name to at most `maxLetters`, in such a way that no two results are equal. */
export function shortenNames(names: readonly string[], maxLetters: number): string[] {
  const allNames = names.map(lettersOf);
  const shortNames = allNames.map((letters) => shortenName(letters, maxLetters, allNames));
  return shortNames.map((shortName, seat) => {
    const letters = allNames[seat]!;
    const isAmbiguous = shortNames.indexOf(shortName) !== shortNames.lastIndexOf(shortName);
    if (!isAmbiguous || letters.length <= maxLetters) return shortName;
    // A real name has no space, so a name with a space and the seat's number is always unique.
    return `${letters.slice(0, maxLetters - SEAT_SUFFIX_WIDTH).join('')}… ${seat + 1}`;
  });
}
