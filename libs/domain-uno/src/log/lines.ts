export const MAX_LINE_LENGTH = 10_000;

/**
 * The limit counts characters. `length` counts UTF-16 code units, and a character takes one or two.
 */
export function isTooLong(line: string): boolean {
  if (line.length <= MAX_LINE_LENGTH) return false;
  if (line.length > 2 * MAX_LINE_LENGTH) return true;
  return [...line].length > MAX_LINE_LENGTH;
}

/** Most logs have no CR, and splitting at a string is faster than splitting at a pattern. */
const splitAtLineEnds = (text: string): string[] =>
  text.includes('\r') ? text.split(/\r\n?|\n/) : text.split('\n');

/**
 * Cuts chunks of text into lines, which may end with LF, CRLF or CR.
 * A line that grows too long is returned at once, unfinished, so that the caller can refuse it.
 * The rest of that line is skipped, and is never held in memory.
 */
export class LineSplitter {
  private unfinishedLine = '';
  private lastChunkEndedWithCr = false;
  private isSkippingLine = false;

  /** Takes the next chunk, and returns the lines that it completes. */
  push(chunk: string): string[] {
    if (chunk === '') return [];
    // A CRLF may be cut between two chunks. Its CR has already ended the line.
    const completesCrlf = this.lastChunkEndedWithCr && chunk.startsWith('\n');
    this.lastChunkEndedWithCr = chunk.endsWith('\r');
    const lines = splitAtLineEnds(completesCrlf ? chunk.slice(1) : chunk);

    if (this.isSkippingLine) {
      lines.shift();
      if (lines.length === 0) return [];
    }
    lines[0] = this.unfinishedLine + lines[0]!;

    // The last piece has no line end yet. It waits for the next chunk, unless it is too long
    // already.
    this.isSkippingLine = isTooLong(lines.at(-1)!);
    this.unfinishedLine = this.isSkippingLine ? '' : lines.pop()!;
    return lines;
  }

  /** Returns the last line, if the text did not finish with a line end. */
  end(): string[] {
    return this.unfinishedLine === '' ? [] : [this.unfinishedLine];
  }
}

export function linesOf(text: string): string[] {
  const splitter = new LineSplitter();
  return splitter.push(text).concat(splitter.end());
}

/**
 * Copies a line that will be kept for long. In V8, a string that was cut from a chunk keeps that
 * whole chunk in memory. Joining it to a space forces a real copy, which does not.
 */
export const copyString = (line: string): string => ` ${line}`.slice(1);
