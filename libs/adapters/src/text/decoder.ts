import { decodeWindows1252 } from './windows-1252.js';

/** The byte order marks, with which a text can announce its encoding. */
const BOMS = [
  { encoding: 'utf-8', bytes: [0xef, 0xbb, 0xbf] },
  { encoding: 'utf-16le', bytes: [0xff, 0xfe] },
  { encoding: 'utf-16be', bytes: [0xfe, 0xff] },
];

/**
 * The most bytes that wait for the end of their line. A longer line has more than 10,000 characters
 * in any encoding, so it is passed on at once, and the reader can refuse it.
 */
const MAX_PENDING_BYTES = 40_000;

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const REPLACEMENT_CHARACTER = '\ufffd';

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

const isLineBreak = (byte: number): boolean => byte === LINE_FEED || byte === CARRIAGE_RETURN;

const isAscii = (byte: number): boolean => byte < 0x80;

/** Whether the two are equal as far as the shorter one goes. */
const startsAlike = (bom: readonly number[], bytes: Uint8Array): boolean =>
  bom.every((byte, i) => i >= bytes.length || byte === bytes[i]);

function concat(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

/**
 * Returns undefined if the bytes are not valid UTF-8. A decoder with the `fatal` option would throw
 * instead, and an exception for each line is slow.
 */
function tryDecodeUtf8(bytes: Uint8Array): string | undefined {
  const text = utf8.decode(bytes);
  if (!text.includes(REPLACEMENT_CHARACTER)) return text;
  // That character marks an invalid byte, unless the text really contains it.
  const encoded = new TextEncoder().encode(text);
  const isValid = encoded.length === bytes.length && encoded.every((byte, i) => byte === bytes[i]);
  return isValid ? text : undefined;
}

function decodeLineByLine(bytes: Uint8Array): string {
  let text = '';
  let start = 0;
  for (let end = 1; end <= bytes.length; end++) {
    const isEndOfLine = end === bytes.length || isLineBreak(bytes[end - 1]!);
    if (!isEndOfLine) continue;
    const line = bytes.subarray(start, end);
    text += tryDecodeUtf8(line) ?? decodeWindows1252(line);
    start = end;
  }
  return text;
}

/**
 * How many of the bytes can be decoded before more arrive. The encoding of a line is known only
 * at its end, but the ASCII at the start of an unfinished line is the same in both encodings.
 */
function decodableLength(bytes: Uint8Array): number {
  let length = bytes.findLastIndex(isLineBreak) + 1;
  while (length < bytes.length && isAscii(bytes[length]!)) length++;
  return bytes.length - length > MAX_PENDING_BYTES ? bytes.length : length;
}

class Decoder {
  /** The bytes of earlier chunks that could not be decoded yet. */
  private pending: Uint8Array = new Uint8Array();
  private isAtStart = true;
  private utf16: InstanceType<typeof TextDecoder> | undefined;

  decode(chunk: Uint8Array, { isLast }: { readonly isLast: boolean }): string {
    let bytes = concat(this.pending, chunk);
    this.pending = new Uint8Array();
    if (this.isAtStart) {
      const bom = BOMS.find((candidate) => startsAlike(candidate.bytes, bytes));
      if (bom && bytes.length >= bom.bytes.length) {
        bytes = bytes.subarray(bom.bytes.length);
        if (bom.encoding !== 'utf-8') this.utf16 = new TextDecoder(bom.encoding);
      } else if (bom && !isLast) {
        // The next chunk may complete the byte order mark.
        return this.decodeUpTo(bytes, 0);
      }
      this.isAtStart = false;
    }
    if (this.utf16) return this.utf16.decode(bytes, { stream: !isLast });
    return this.decodeUpTo(bytes, isLast ? bytes.length : decodableLength(bytes));
  }

  /** Decodes the first `length` bytes, and keeps the rest for the next chunk. */
  private decodeUpTo(bytes: Uint8Array, length: number): string {
    // The rest is copied, because the caller may reuse its buffer.
    this.pending = new Uint8Array(bytes.subarray(length));
    const ready = bytes.subarray(0, length);
    return tryDecodeUtf8(ready) ?? decodeLineByLine(ready);
  }
}

/**
 * Decodes UTF-8, or UTF-16 with a byte order mark. A line that is not valid UTF-8 is read as
 * Windows-1252.
 */
export const decodeText = (bytes: Uint8Array): string =>
  new Decoder().decode(bytes, { isLast: true });

/** Decodes like `decodeText`, one chunk at a time. It does not matter where the chunks are cut. */
export async function* decodeChunks(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<string> {
  const decoder = new Decoder();
  for await (const chunk of chunks) {
    const text = decoder.decode(chunk, { isLast: false });
    if (text !== '') yield text;
  }
  const rest = decoder.decode(new Uint8Array(), { isLast: true });
  if (rest !== '') yield rest;
}
