import type { LogReader } from '@arbitro/domain-uno';
import { open, type FileHandle } from 'node:fs/promises';
import { decodeChunks, decodeText } from '../text/decoder.js';
import { IoError } from '../text/io-error.js';

const CHUNK_BYTES = 1 << 16;

export const placeOf = (path: string | Uint8Array): string =>
  typeof path === 'string' ? path : decodeText(path);

async function* bytesOf(path: string | Uint8Array): AsyncGenerator<Uint8Array> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  let file: FileHandle | undefined;
  try {
    file = await open(typeof path === 'string' ? path : Buffer.from(path));
    for (;;) {
      const { bytesRead } = await file.read(buffer);
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
    }
  } catch (error) {
    throw IoError.from(placeOf(path), error);
  } finally {
    await file?.close();
  }
}

/** Reads a log from a file, which is open only meanwhile. A path that is not UTF-8 may be bytes. */
export class FileLogReader implements LogReader {
  constructor(private readonly path: string | Uint8Array) {}

  read(): AsyncIterable<string> {
    return decodeChunks(bytesOf(this.path));
  }
}
