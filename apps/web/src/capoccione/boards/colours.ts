import { COLOURS, type Board, type Colour } from '@arbitro/domain-capoccione';

/** The colours that the stylesheet can paint. */
const PAINTS = new Set(
  'red green blue yellow orange purple white black cyan magenta pink brown grey'.split(' '),
);

/** Returns the English name of one of the kata's colours, and undefined for any other colour. */
export const englishNameOf = (colour: Colour): string | undefined =>
  COLOURS.find(({ name }) => name === colour.name.toLowerCase())?.english;

/**
 * A digit, or a name that the page does not know, gets a plain peg. Any paint could contradict the
 * name, and the initial on the peg tells it from the others.
 */
export function paintOf(colour: Colour): string {
  const name = englishNameOf(colour) ?? colour.name.toLowerCase().replace('gray', 'grey');
  return PAINTS.has(name) ? name : 'plain';
}

/** This is false for a colour that is only a digit or a letter, because its name is its initial. */
export const hasFullName = ({ initial, name }: Colour): boolean => name.toUpperCase() !== initial;

export const colourOf = (initial: string, { colours }: Board): Colour | undefined =>
  colours.find((colour) => colour.initial === initial);

/** Writes a sequence for a screen reader: "RN" becomes "rosso, nero". */
export const colourNamesOf = (sequence: string, board: Board): string =>
  [...sequence].map((peg) => colourOf(peg, board)?.name).join(', ');

/**
 * A keyboard may lack initials such as É or Ж. On such a board, the key 1 gives the first colour,
 * the key 2 the second, and so on. The list is empty if the board needs no such keys.
 */
export function numberKeysOf({ colours }: Board): string[] {
  const initials = colours.map(({ initial }) => initial).join('');
  const needsNumbers = /[^A-Z]/.test(initials) && !/\d/.test(initials);
  return needsNumbers ? [...'1234567890'].slice(0, colours.length) : [];
}

export function colourForKey(key: string, board: Board): Colour | undefined {
  return colourOf(key.toUpperCase(), board) ?? board.colours[numberKeysOf(board).indexOf(key)];
}
