// On disk a file name is bytes, and those are not always UTF-8: old archives have Latin-1 names.
// To keep such a name in a string without loss, each of its non-ASCII bytes is escaped as a lone
// surrogate (U+DC80 to U+DCFF), which a valid name never contains. Python calls this
// "surrogateescape".
import { decodeText } from '@arbitro/adapters/text';
import { isUtf8 } from 'node:buffer';
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** The parentheses make `split` keep each match. */
const ESCAPED_BYTE = /([\udc80-\udcff])/u;
const ESCAPE_OFFSET = 0xdc00;
const REPLACEMENT_CHARACTER = '\ufffd';

/** Turns the bytes of a file name into a string, and escapes them if they are not UTF-8. */
export function decodeFileName(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes
    .toString('latin1')
    .replace(/[\x80-\xff]/g, (char) => String.fromCharCode(ESCAPE_OFFSET + char.charCodeAt(0)));
}

/** The path to give to `node:fs`. It is a Buffer if the path is not UTF-8 on disk. */
export const toSystemPath = (path: string): string | Buffer => unescapePath(restoreLostBytes(path));

/** The path to show to people. A name that is not UTF-8 is decoded in the same way as a log. */
export function toDisplayPath(path: string): string {
  if (!ESCAPED_BYTE.test(path)) return path;
  return path.replace(/[^/]+/g, (name) => decodeText(toBytes(name)));
}

const unescapePath = (path: string): string | Buffer =>
  ESCAPED_BYTE.test(path) ? toBytes(path) : path;

function toBytes(path: string): Buffer {
  const pieces = path
    .split(ESCAPED_BYTE)
    .map((piece) =>
      ESCAPED_BYTE.test(piece)
        ? Buffer.of(piece.charCodeAt(0) - ESCAPE_OFFSET)
        : Buffer.from(piece),
    );
  return Buffer.concat(pieces);
}

/**
 * In a command-line argument, Node replaces each byte that is not UTF-8 with U+FFFD. If exactly one
 * name in the folder matches such an argument, this returns the path with that name.
 */
function restoreLostBytes(path: string): string {
  if (!path.includes(REPLACEMENT_CHARACTER) || existsSync(path)) return path;
  try {
    const folder = restoreLostBytes(dirname(path));
    const matches = readdirSync(unescapePath(folder), 'buffer').filter(
      (name) => name.toString() === basename(path) || decodeFileName(name) === basename(path),
    );
    return matches.length === 1 ? join(folder, decodeFileName(matches[0]!)) : path;
  } catch {
    return path;
  }
}
