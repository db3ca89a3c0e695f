// Splits a line into words. A log may come from an editor, a web page or a spreadsheet.

export type Words = readonly string[];

/**
 * The characters between words. `\s` includes the no-break space and the byte order mark.
 * `\u200b` is the zero-width space, which text copied from a web page often has.
 */
const SEPARATORS = String.raw`\s,;\u200b`;

/** A spreadsheet's cell in double quotes. A quote inside the cell is written twice. */
const QUOTED_CELL = '"(?:[^"]|"")*"';

const QUOTED_CELL_OR_WORD = new RegExp(
  `${QUOTED_CELL}(?=[${SEPARATORS}]|$)|[^${SEPARATORS}]+`,
  'g',
);
const ONLY_A_QUOTED_CELL = new RegExp(`^${QUOTED_CELL}$`);

const unquote = (cell: string): string => cell.slice(1, -1).replaceAll('""', '"');

/**
 * A line's words, including those of a comment. Quotes do not join words: `"7 red"` is two words.
 */
export function allWords(line: string): string[] {
  const pieces = line.match(QUOTED_CELL_OR_WORD) ?? [];
  if (!line.includes('"')) return pieces;
  return pieces.flatMap((piece) =>
    ONLY_A_QUOTED_CELL.test(piece) ? allWords(unquote(piece)) : piece,
  );
}

/** A comment begins at the first word that starts with `#`, so a name such as `C#` is not one. */
export function beforeComment(words: string[]): string[] {
  const commentStart = words.findIndex((word) => word.startsWith('#'));
  return commentStart < 0 ? words : words.slice(0, commentStart);
}

/** A line's words, without its comment. */
export const wordsOf = (line: string): string[] => beforeComment(allWords(line));
