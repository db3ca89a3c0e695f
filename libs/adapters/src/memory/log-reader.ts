import type { LogReader } from '@arbitro/domain-uno';
import { decodeChunks } from '../text/decoder.js';

const CHUNK_LENGTH = 1 << 14;

function* slices<T extends string | Uint8Array>(whole: T): Generator<T> {
  for (let at = 0; at < whole.length; at += CHUNK_LENGTH)
    yield whole.slice(at, at + CHUNK_LENGTH) as T;
}

/** A log held in memory, as text or as the bytes of a saved file. */
export class MemoryLogReader implements LogReader {
  constructor(private readonly log: string | Uint8Array) {}

  async *read(): AsyncGenerator<string> {
    yield* typeof this.log === 'string' ? slices(this.log) : decodeChunks(slices(this.log));
  }
}
