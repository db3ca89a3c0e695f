export const MAX_LINE_LENGTH = 10_000;

/** The limit counts characters, and one character may take two units of a string. */
export const isTooLong = (line: string): boolean =>
  line.length > MAX_LINE_LENGTH &&
  (line.length > 2 * MAX_LINE_LENGTH || [...line].length > MAX_LINE_LENGTH);

/** Cuts chunks into lines at LF, CRLF or CR. An overlong line is given up unfinished, at once. */
export class LineSplitter {
  private partial = '';
  private afterCr = false;
  private inOverlongLine = false;

  push(chunk: string): string[] {
    if (chunk === '') return [];
    const text = this.afterCr && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    this.afterCr = chunk.endsWith('\r');

    const lines = text.includes('\r') ? text.split(/\r\n?|\n/) : text.split('\n');
    if (this.inOverlongLine) {
      lines.shift();
      if (lines.length === 0) return [];
    }
    lines[0] = this.partial + lines[0]!;
    this.inOverlongLine = isTooLong(lines.at(-1)!);
    this.partial = this.inOverlongLine ? '' : lines.pop()!;
    return lines;
  }

  end(): string[] {
    return this.partial === '' ? [] : [this.partial];
  }
}

export function linesOf(text: string): string[] {
  const splitter = new LineSplitter();
  return splitter.push(text).concat(splitter.end());
}

/** Text cut from a chunk keeps the whole chunk alive in V8; a copy does not. */
export const copyString = (line: string): string => ` ${line}`.slice(1);
