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

/** A file's text in chunks. It is open only meanwhile. */
export async function* textOfFile(
  path: string | Uint8Array,
  isBlocking = false,
): AsyncGenerator<string> {
  const whole = isBlocking && smallFile(path);
  if (whole) yield decodeText(whole);
  else yield* decodeChunks(bytesOf(path));
}
