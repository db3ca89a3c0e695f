import { IoError } from './io-error.js';

const MAX_LENGTH = 10_000;

/** Matches one line break character, or the text between two of them. */
const PIECES = /[\r\n]|[^\r\n]+/g;

/**
 * As in an Uno log, the limit counts characters. `length` counts some of them twice, such as emoji.
 */
const isTooLong = (text: string): boolean =>
  text.length > MAX_LENGTH && [...text].length > MAX_LENGTH;

/** A line of text, without its line break. */
export interface Line {
  /** The first line is number 1. */
  readonly number: number;
  /** This is null for a line of more than 10,000 characters, whose text is not kept. */
  readonly text: string | null;
}

/**
 * Yields each line as soon as it is complete. A line can end with LF, CRLF or CR.
 * If it meets binary data, it throws an IoError that calls the input `name`.
 */
export async function* readLines(
  chunks: AsyncIterable<string>,
  name: string,
): AsyncGenerator<Line> {
  let number = 1;
  let text = '';
  // A line that is too long is reported at once, since it may never end. The rest of it is skipped.
  let isSkipping = false;
  let previousPiece = '';
  for await (const chunk of chunks) {
    for (const piece of chunk.match(PIECES) ?? []) {
      const isEndOfCrLf = previousPiece === '\r' && piece === '\n';
      previousPiece = piece;
      if (isEndOfCrLf) continue;
      if (piece.includes('\0'))
        throw new IoError(`${name}:${number}`, 'found binary data, expected text');

      if (piece === '\r' || piece === '\n') {
        if (!isSkipping) yield { number, text };
        number += 1;
        text = '';
        isSkipping = false;
      } else if (!isSkipping) {
        text += piece;
        isSkipping = isTooLong(text);
        if (isSkipping) yield { number, text: null };
      }
    }
  }
  if (!isSkipping && text !== '') yield { number, text };
}
