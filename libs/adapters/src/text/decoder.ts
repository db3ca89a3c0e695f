import { decodeWindows1252 } from './windows-1252.js';

const BOMS = [
  { encoding: 'utf-8', bytes: [0xef, 0xbb, 0xbf] },
  { encoding: 'utf-16le', bytes: [0xff, 0xfe] },
  { encoding: 'utf-16be', bytes: [0xfe, 0xff] },
];

/** More than this in one line is over 10,000 characters in any encoding, and is not held back. */
const MAX_HELD_BYTES = 40_000;

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

const isLineEnd = (byte: number): boolean => byte === 0x0a || byte === 0x0d;

function concat(a: Uint8Array, b: Uint8Array): Uint8Array {
  if (a.length === 0) return b;
  const both = new Uint8Array(a.length + b.length);
  both.set(a);
  both.set(b, a.length);
  return both;
}

/** Undefined if the bytes are not UTF-8. A fatal decoder would throw, which is slow line by line. */
function asUtf8(bytes: Uint8Array): string | undefined {
  const text = utf8.decode(bytes);
  if (!text.includes('\ufffd')) return text;
  const again = new TextEncoder().encode(text);
  return again.length === bytes.length && again.every((byte, i) => byte === bytes[i])
    ? text
    : undefined;
}

function decodeLineByLine(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0, end = 1; start < bytes.length; end++) {
    if (end < bytes.length && !isLineEnd(bytes[end - 1]!)) continue;
    const line = bytes.subarray(start, end);
    text += asUtf8(line) ?? decodeWindows1252(line);
    start = end;
  }
  return text;
}

/** Whole lines can be decoded, and so can the ASCII start of the next, which reads the same in both. */
function decodableLength(bytes: Uint8Array): number {
  let length = bytes.findLastIndex(isLineEnd) + 1;
  while (length < bytes.length && bytes[length]! < 0x80) length++;
  return bytes.length - length > MAX_HELD_BYTES ? bytes.length : length;
}

class Decoder {
  private held: Uint8Array = new Uint8Array();
  private isAtStart = true;
  private utf16: InstanceType<typeof TextDecoder> | undefined;

  decode(chunk: Uint8Array, isLast: boolean): string {
    let bytes = concat(this.held, chunk);
    if (this.isAtStart) {
      const bom = BOMS.find((each) => each.bytes.every((byte, i) => byte === (bytes[i] ?? byte)));
      if (bom && bytes.length < bom.bytes.length) {
        if (!isLast) return this.holdFrom(bytes, 0);
      } else if (bom) {
        bytes = bytes.subarray(bom.bytes.length);
        if (bom.encoding !== 'utf-8') this.utf16 = new TextDecoder(bom.encoding);
      }
      this.isAtStart = false;
    }
    if (!this.utf16) return this.holdFrom(bytes, isLast ? bytes.length : decodableLength(bytes));
    this.held = new Uint8Array();
    return this.utf16.decode(bytes, { stream: !isLast });
  }

  /** Decodes the bytes before `length` and keeps a copy of the rest, as callers reuse buffers. */
  private holdFrom(bytes: Uint8Array, length: number): string {
    this.held = new Uint8Array(bytes.subarray(length));
    const ready = bytes.subarray(0, length);
    return asUtf8(ready) ?? decodeLineByLine(ready);
  }
}

/** Decodes UTF-8, UTF-16 with a BOM, and Windows-1252 for any line that is not valid UTF-8. */
export const decodeText = (bytes: Uint8Array): string => new Decoder().decode(bytes, true);

/** Decodes as `decodeText` does, chunk by chunk, wherever the chunks are cut. */
export async function* decodeChunks(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<string> {
  const decoder = new Decoder();
  for await (const chunk of chunks) {
    const text = decoder.decode(chunk, false);
    if (text !== '') yield text;
  }
  const rest = decoder.decode(new Uint8Array(), true);
  if (rest !== '') yield rest;
}
