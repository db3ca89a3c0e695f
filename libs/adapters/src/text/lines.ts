import { IoError } from './io-error.js';

const MAX_LENGTH = 10_000;

/** As in an Uno log, the limit counts characters, and one may take two units of a string. */
const isTooLong = (text: string): boolean =>
  text.length > MAX_LENGTH && [...text].length > MAX_LENGTH;

/** A line without its end. `text` is null for one of over 10,000 characters, which is not kept. */
export interface Line {
  readonly number: number;
  readonly text: string | null;
}

/** Reads lines ended by LF, CRLF or CR as they arrive. Throws an IoError at binary data. */
export async function* readLines(
  chunks: AsyncIterable<string>,
  name: string,
): AsyncGenerator<Line> {
  let number = 1;
  let text: string | null = '';
  let previous = '';
  for await (const chunk of chunks) {
    for (const piece of chunk.match(/[\r\n]|[^\r\n]+/g) ?? []) {
      const endsCrLf = previous === '\r' && piece === '\n';
      previous = piece;
      if (endsCrLf) continue;
      if (piece.includes('\0'))
        throw new IoError(`${name}:${number}`, 'found binary data, expected text');
      if (piece === '\r' || piece === '\n') {
        if (text !== null) yield { number, text };
        [number, text] = [number + 1, ''];
      } else if (text !== null) {
        text = isTooLong(text + piece) ? null : text + piece;
        if (text === null) yield { number, text };
      }
    }
  }
  if (text) yield { number, text };
}
