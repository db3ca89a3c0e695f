import type { LogReader } from '@arbitro/domain-uno';
import { open, type FileHandle } from 'node:fs/promises';
import { decodeChunks } from '../text/decoder.js';
import { IoError } from '../text/io-error.js';

const CHUNK_BYTES = 1 << 16;

async function* bytesOf(path: string): AsyncGenerator<Uint8Array> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  let file: FileHandle | undefined;
  try {
    file = await open(path);
    for (;;) {
      const { bytesRead } = await file.read(buffer);
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
    }
  } catch (error) {
    throw IoError.from(path, error);
  } finally {
    await file?.close();
  }
}

/** Reads a log from a file, which is open only while it is being read. */
export class FileLogReader implements LogReader {
  constructor(private readonly path: string) {}

  read(): AsyncIterable<string> {
    return decodeChunks(bytesOf(this.path));
  }
}
