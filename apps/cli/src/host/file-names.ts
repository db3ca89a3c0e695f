// A file's name is bytes, and old archives hold Latin-1 ones. In a path, each byte of a name that is
// not UTF-8 travels as half a surrogate pair, which no real name can hold.
import { decodeText } from '@arbitro/adapters/text';
import { isUtf8 } from 'node:buffer';
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const STRAY_BYTE = /([\udc80-\udcff])/u;
const STRAY_OFFSET = 0xdc00;

export const nameFrom = (bytes: Buffer): string =>
  isUtf8(bytes)
    ? bytes.toString()
    : bytes
        .toString('latin1')
        .replace(/[\x80-\xff]/g, (char) => String.fromCharCode(STRAY_OFFSET + char.charCodeAt(0)));

function bytesOf(path: string): string | Buffer {
  if (!STRAY_BYTE.test(path)) return path;
  const parts = path.split(STRAY_BYTE);
  return Buffer.concat(
    parts.map((part, i) =>
      i % 2 ? Buffer.of(part.charCodeAt(0) - STRAY_OFFSET) : Buffer.from(part),
    ),
  );
}

/** Node turns such a byte in an argument into U+FFFD, so the one name that fits is looked up. */
function recovered(path: string): string {
  if (!path.includes('\ufffd') || existsSync(path)) return path;
  try {
    const folder = recovered(dirname(path));
    const fitting = readdirSync(bytesOf(folder), 'buffer').filter(
      (name) => name.toString() === basename(path) || nameFrom(name) === basename(path),
    );
    return fitting.length === 1 ? join(folder, nameFrom(fitting[0]!)) : path;
  } catch {
    return path;
  }
}

/** A path as the system takes it. */
export const onDisk = (path: string): string | Buffer => bytesOf(recovered(path));

/** A path as people read it. */
export const shownPath = (path: string): string =>
  STRAY_BYTE.test(path)
    ? path.replace(/[^/]+/g, (name) => decodeText(Buffer.from(bytesOf(name) as string)))
    : path;
