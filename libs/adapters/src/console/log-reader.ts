import type { LogReader } from '@arbitro/domain-uno';
import { decodeChunks } from '../text/decoder.js';
import { IoError } from '../text/io-error.js';

export const STDIN = '<stdin>';

/** Reads a log from standard input, or from another stream of bytes. */
export class ConsoleLogReader implements LogReader {
  constructor(private readonly input?: AsyncIterable<Uint8Array>) {}

  async *read(): AsyncGenerator<string> {
    try {
      // Merely naming process.stdin opens it, so that waits until someone reads.
      yield* decodeChunks(this.input ?? process.stdin);
    } catch (error) {
      throw IoError.from(STDIN, error);
    }
  }
}
