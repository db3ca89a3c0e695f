/** Characters that a reader cannot see, or would take for a plain space. */
const INVISIBLE = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/u;

const isAscii = (character: string): boolean => character <= '\x7f';

function toEscape(character: string): string {
  const hex = character.codePointAt(0)!.toString(16);
  return hex.length <= 4 ? `\\u${hex.padStart(4, '0')}` : `\\u{${hex}}`;
}

/**
 * Quotes a line of output so that it cannot look the same as the `other` line. Invisible characters
 * are written as escapes. So is the first character that differs, if it is not ASCII, because it
 * may be a look-alike such as the Cyrillic O.
 */
export function quoteLine(line: string | null, other: string | null): string {
  if (line === null) return 'the end of the output';
  const characters = [...line];
  const otherCharacters = [...(other ?? line)];
  const firstDifference = characters.findIndex((each, index) => each !== otherCharacters[index]);
  const shown = characters.map((character, index) => {
    const mayBeLookAlike = index === firstDifference && !isAscii(character);
    return mayBeLookAlike || INVISIBLE.test(character) ? toEscape(character) : character;
  });
  return `"${shown.join('')}"`;
}
