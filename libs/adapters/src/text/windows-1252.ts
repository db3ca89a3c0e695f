// Node 20's TextDecoder reads Windows-1252 as if it were Latin-1, so we decode it ourselves.
// The two encodings differ only in the bytes 0x80 to 0x9F, which stand for these characters.
const CHARACTERS_FROM_0X80 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

export function decodeWindows1252(bytes: Uint8Array): string {
  let text = '';
  for (const byte of bytes) {
    const differsFromLatin1 = byte >= 0x80 && byte <= 0x9f;
    text += differsFromLatin1 ? CHARACTERS_FROM_0X80[byte - 0x80] : String.fromCharCode(byte);
  }
  return text;
}
