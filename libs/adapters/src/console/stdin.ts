import { decodeChunks } from '../text/decoder.js';
import { IoError } from '../text/io-error.js';

export const STDIN = '<stdin>';

/** The text of standard input, or of a stream in its place, in chunks. */
export async function* textOfInput(input?: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  try {
    // Merely naming process.stdin opens it, so that waits until someone reads.
    yield* decodeChunks(input ?? process.stdin);
  } catch (error) {
    throw IoError.from(STDIN, error);
  }
}
