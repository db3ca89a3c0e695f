// This file is loaded only at a terminal, so that it does not slow the start of a piped command.
import stringWidth from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';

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
