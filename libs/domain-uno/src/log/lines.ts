import type { LogReader } from '../ports.js';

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

/** A log's lines, in batches: awaiting each line would cost more than judging it. */
export async function* lineBatches(log: LogReader): AsyncGenerator<string[]> {
  const splitter = new LineSplitter();
  for await (const chunk of log.read()) yield splitter.push(chunk);
  yield splitter.end();
}
