export type Words = readonly string[];

// \s covers no-break spaces and a stray byte order mark; web pages add zero-width spaces.
const GAP = String.raw`\s,;\u200b`;
const CELL = new RegExp(`"(?:[^"]|"")*"(?=[${GAP}]|$)|[^${GAP}]+`, 'g');

/** A line's words. A spreadsheet's quotes only wrap words: they never join two into one. */
export function allWords(line: string): string[] {
  const cells = line.match(CELL) ?? [];
  if (!line.includes('"')) return cells;
  return cells.flatMap((cell) =>
    /^"(?:[^"]|"")*"$/.test(cell) ? allWords(cell.slice(1, -1).replaceAll('""', '"')) : cell,
  );
}

export function beforeComment(words: string[]): string[] {
  const comment = words.findIndex((word) => word.startsWith('#'));
  return comment < 0 ? words : words.slice(0, comment);
}

export const wordsOf = (line: string): string[] => beforeComment(allWords(line));
