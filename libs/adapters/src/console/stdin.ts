import { decodeChunks } from '../text/decoder.js';
import { IoError } from '../text/io-error.js';

export const STDIN_NAME = '<stdin>';

/** Reads text in chunks from standard input, or from a stream that replaces it. */
export async function* readStdinText(input?: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  try {
    // Any use of `process.stdin` opens it, so we do not touch it before the first read.
    yield* decodeChunks(input ?? process.stdin);
  } catch (error) {
    throw IoError.from(STDIN_NAME, error);
  }
}
