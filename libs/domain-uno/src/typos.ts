// Finds the word that a user probably meant, for messages that say "did you mean".

/** Only the start of a word is compared, so that a huge word costs no more than an ordinary one. */
const MAX_COMPARED_LENGTH = 24;

/**
 * A shorter word is never suggested, because too many words are one edit away from it.
 */
const MIN_MEANT_LENGTH = 3;

/**
 * The edit distance, ignoring letter case. Swapping two neighbouring letters counts as one edit.
 */
function editDistance(one: string, other: string): number {
  const a = one.slice(0, MAX_COMPARED_LENGTH).toLowerCase();
  const b = other.slice(0, MAX_COMPARED_LENGTH).toLowerCase();
  // `rows[i][j]` is the distance between the first i letters of a and the first j letters of b.
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const previousRow = rows[i - 1]!;
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const byInserting = row[j - 1]! + 1;
      const byDeleting = previousRow[j]! + 1;
      const byReplacing = previousRow[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1);
      const areSwapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const bySwapping = areSwapped ? rows[i - 2]![j - 2]! + 1 : Infinity;
      row.push(Math.min(byInserting, byDeleting, byReplacing, bySwapping));
    }
    rows.push(row);
  }
  return rows[a.length]![b.length]!;
}

/**
 * The candidate that is most like the word. The first one wins a tie. The list must not be empty.
 */
export function nearest(word: string, candidates: readonly string[]): string {
  const distances = candidates.map((candidate) => editDistance(word, candidate));
  return candidates[distances.indexOf(Math.min(...distances))]!;
}

/** Whether a word differs from the one meant by at most about one edit for every three letters. */
export function isTypoOf(word: string, meant: string): boolean {
  const maxEdits = Math.round(meant.length / 3);
  return meant.length >= MIN_MEANT_LENGTH && editDistance(word, meant) <= maxEdits;
}

/** The end of a message that suggests the nearest candidate. It is empty if none is near enough. */
export function didYouMean(word: string, candidates: readonly string[]): string {
  if (candidates.length === 0) return '';
  const best = nearest(word, candidates);
  return isTypoOf(word, best) ? `; did you mean "${best}"?` : '';
}
