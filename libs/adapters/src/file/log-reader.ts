import type { LogReader } from '@arbitro/domain-uno';
import { readFileSync, statSync } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { decodeChunks, decodeText } from '../text/decoder.js';
import { IoError } from '../text/io-error.js';

const CHUNK_BYTES = 1 << 16;

export const placeOf = (path: string | Uint8Array): string =>
  typeof path === 'string' ? path : decodeText(path);

const onDisk = (path: string | Uint8Array): string | Buffer =>
  typeof path === 'string' ? path : Buffer.from(path);

/** Undefined for a large file, a pipe or a failure, which reading in chunks then reports. */
function smallFile(path: string | Uint8Array): Uint8Array | undefined {
  try {
    const stat = statSync(onDisk(path));
    // A file that the system makes up as it is read has no size.
    const isSmall = stat.isFile() && stat.size > 0 && stat.size <= CHUNK_BYTES;
    return isSmall ? readFileSync(onDisk(path)) : undefined;
  } catch {
    return undefined;
  }
}

async function* bytesOf(path: string | Uint8Array): AsyncGenerator<Uint8Array> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  let file: FileHandle | undefined;
  try {
    file = await open(onDisk(path));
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
  /**
   * `blocking` reads a small file in one synchronous call. It suits a command with nothing else to
   * do, since waiting for the thread pool costs a small log more than judging it does.
   */
  constructor(
    private readonly path: string | Uint8Array,
    private readonly options: { readonly blocking?: boolean } = {},
  ) {}

  async *read(): AsyncIterable<string> {
    const whole = this.options.blocking && smallFile(this.path);
    if (whole) yield decodeText(whole);
    else yield* decodeChunks(bytesOf(this.path));
  }
}
