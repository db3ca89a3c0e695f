// Lays out text by the columns that it takes in a terminal. This file is slow to load, so it and
// the views that use it are imported only when they are needed.
import stringWidth from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';

/** The columns that a text takes: two for a wide character such as 赤, and none for a colour code. */
export const widthOf = (text: string): number => stringWidth(text);

/** Works like `padEnd`, but counts columns. */
export const padToWidth = (text: string, width: number): string =>
  text + ' '.repeat(Math.max(0, width - widthOf(text)));

/** A wrapped line is indented only if that leaves this many columns for its text. */
const MIN_TEXT_WIDTH = 30;

/**
 * The part of a line before its last column, such as the name in a row of a table. Columns are
 * separated by two or more spaces. For a line of prose, the result is its indentation.
 */
function textBeforeLastColumn(line: string, width: number): string {
  const start = line.slice(0, width);
  const candidates = [...start.matchAll(/^ +| {2,}/g)].map((gap) =>
    line.slice(0, gap.index + gap[0].length),
  );
  return candidates.findLast((text) => stringWidth(text) <= width - MIN_TEXT_WIDTH) ?? '';
}

function wrapLine(line: string, width: number): string {
  if (stringWidth(line) <= width) return line;
  const head = textBeforeLastColumn(line, width);
  const indent = stringWidth(head);
  const wrapped = wrapAnsi(line.slice(head.length), width - indent);
  return head + wrapped.replaceAll('\n', `\n${' '.repeat(indent)}`);
}

/**
 * Breaks long lines between words, and continues each one under its last column. A word that is
 * wider than the terminal, such as a long path, stays whole so that it can be copied.
 */
export const wrapText = (text: string, width: number): string =>
  text
    .split('\n')
    .map((line) => wrapLine(line, width))
    .join('\n');
