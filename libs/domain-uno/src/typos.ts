/** Only the start of a word is compared, so that huge words cost no more than ordinary ones. */
const COMPARED_LENGTH = 24;

/** Edit distance, with a swap of two neighbouring letters as one edit. */
function distance(one: string, other: string): number {
  const a = one.slice(0, COMPARED_LENGTH).toLowerCase();
  const b = other.slice(0, COMPARED_LENGTH).toLowerCase();
  let older: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const replaced = above[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        replaced,
        above[j]! + 1,
        row[j - 1]! + 1,
        swapped ? older[j - 2]! + 1 : i + j,
      );
    }
    [older, above] = [above, row];
  }
  return above[b.length]!;
}

export function nearest(word: string, candidates: readonly string[]): string {
  const distances = candidates.map((candidate) => distance(word, candidate));
  return candidates[distances.indexOf(Math.min(...distances))]!;
}

export const isTypoOf = (word: string, meant: string): boolean =>
  distance(word, meant) <= Math.floor((meant.length + 1) / 3) && meant.length > 2;

/** A message's ending that offers the nearest candidate, or nothing when none is near. */
export function didYouMean(word: string, candidates: readonly string[]): string {
  if (candidates.length === 0) return '';
  const best = nearest(word, candidates);
  return isTypoOf(word, best) ? `; did you mean "${best}"?` : '';
}
