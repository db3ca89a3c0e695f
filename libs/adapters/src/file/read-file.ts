import { readFileSync, statSync } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { decodeChunks, decodeText } from '../text/decoder.js';
import { IoError } from '../text/io-error.js';

const CHUNK_BYTES = 64 * 1024;

/** A path that is not valid UTF-8 can only be given as bytes. */
type Path = string | Uint8Array;

/** The path as text, for a message. */
export const formatPath = (path: Path): string =>
  typeof path === 'string' ? path : decodeText(path);

const toNodePath = (path: Path): string | Buffer =>
  typeof path === 'string' ? path : Buffer.from(path);

/** Returns undefined for a large file, a pipe or a failure. The caller then reads in chunks. */
function readIfSmall(path: Path): Uint8Array | undefined {
  try {
    const stat = statSync(toNodePath(path));
    // A size of 0 means nothing for a file that is generated as it is read, like those in /proc.
    const isSmall = stat.isFile() && stat.size > 0 && stat.size <= CHUNK_BYTES;
    return isSmall ? readFileSync(toNodePath(path)) : undefined;
  } catch {
    // Reading in chunks meets the same failure, and reports it.
    return undefined;
  }
}

async function* readBytes(path: Path): AsyncGenerator<Uint8Array> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  let file: FileHandle | undefined;
  try {
    file = await open(toNodePath(path));
    while (true) {
      const { bytesRead } = await file.read(buffer);
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
    }
  } catch (error) {
    throw IoError.from(formatPath(path), error);
  } finally {
    await file?.close();
  }
}

/**
 * Reads a file's text in chunks. The file is open only while it is being read.
 * With `blocking`, a small file is read in one synchronous call.
 */
export async function* readFileText(
  path: Path,
  { blocking }: { readonly blocking?: boolean } = {},
): AsyncGenerator<string> {
  const wholeFile = blocking ? readIfSmall(path) : undefined;
  if (wholeFile) yield decodeText(wholeFile);
  else yield* decodeChunks(readBytes(path));
}
