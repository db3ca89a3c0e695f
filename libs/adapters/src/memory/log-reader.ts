import type { LogReader } from '@arbitro/domain-uno';
import { decodeChunks } from '../text/decoder.js';

const CHUNK_LENGTH = 16 * 1024;

function* chunksOf<T extends string | Uint8Array>(whole: T): Generator<T> {
  for (let start = 0; start < whole.length; start += CHUNK_LENGTH)
    yield whole.slice(start, start + CHUNK_LENGTH) as T;
}

/** Reads a log that is already in memory, either as text or as the bytes of a file. */
export class MemoryLogReader implements LogReader {
  constructor(private readonly log: string | Uint8Array) {}

  async *read(): AsyncGenerator<string> {
    yield* typeof this.log === 'string' ? chunksOf(this.log) : decodeChunks(chunksOf(this.log));
  }
}
