import { areSameColours, foldCase, formatLegend, type Board } from './boards/board.js';
import { ColourReader, type UnknownWord } from './boards/colour-reader.js';
import { ok, quote, refuse, type Result } from '../result.js';

/** A sequence in its plain form: the upper-case initials of its colours, such as `RVGGN`. */
export type Sequence = string;

/** The kata's four colours, with the names that a sequence may be typed in. */
export const COLOURS = [
  { initial: 'R', name: 'rosso', english: 'red' },
  { initial: 'N', name: 'nero', english: 'black' },
  { initial: 'V', name: 'verde', english: 'green' },
  { initial: 'G', name: 'giallo', english: 'yellow' },
] as const;

const ENGLISH_COLOURS = COLOURS.map(({ initial, english }) => ({ initial, name: english }));
const KATA_READER = new ColourReader([...COLOURS, ...ENGLISH_COLOURS]);
const ITALIAN_INITIALS =
  'initials are the Italian ones: R rosso (red), N nero (black), V verde (green), G giallo (yellow)';

/** English speakers type B for black and Y for yellow, where the kata has N and G. */
const isEnglishInitial = (letter: string): boolean => letter === 'B' || letter === 'Y';

type Colours = Board['colours'];

const readerOf = (colours: Colours): ColourReader =>
  areSameColours(colours, COLOURS) ? KATA_READER : new ColourReader(colours);

/** In a run of initials, this quotes the wrong letter. A word such as "viola" is quoted whole. */
function quoteWrongPart({ word, strays }: UnknownWord): string {
  const looksLikeInitials = new Set(strays).size === 1 || [...strays].every(isEnglishInitial);
  const isPartlyRight = strays !== foldCase(word);
  const letter = [...word].find((character) => strays.startsWith(foldCase(character)));
  if (!looksLikeInitials || !isPartlyRight || letter === undefined) return quote(word);
  return `${quote(letter)} in ${quote(word)}`;
}

function unknownColour(unknown: UnknownWord, colours: Colours): Result<never> {
  const needsItalian =
    areSameColours(colours, COLOURS) && [...unknown.strays].some(isEnglishInitial);
  const advice = needsItalian ? ITALIAN_INITIALS : `the colours are ${formatLegend({ colours })}`;
  return refuse('unknown-colour', `${quoteWrongPart(unknown)} is not a colour; ${advice}`);
}

/**
 * Reads initials or names, in any case, with or without separators. A number in place of the board
 * means that many pegs in the kata's colours, whose English names are understood too.
 */
export function parseSequence(text: string, board: Board | number): Result<Sequence> {
  const { pegs, colours, repeats } =
    typeof board === 'object' ? board : { pegs: board, colours: COLOURS, repeats: true };
  const reader = readerOf(colours);
  // Initials come first if they fill the board, so that a stored sequence reads back the same.
  const initials = reader.readInitials(text);
  const found = initials?.length === pegs ? initials : reader.readNames(text);
  if (!Array.isArray(found)) return unknownColour(found, colours);
  if (found.length !== pegs)
    return refuse('wrong-length', `expected ${pegs} pegs, found ${found.length}`);
  const repeated = repeats ? undefined : found.find((peg, i) => found.indexOf(peg) < i);
  if (repeated === undefined) return ok(found.join(''));
  return refuse('repeated-colour', `"${repeated}" is repeated, and this board allows no repeats`);
}

/**
 * How many pegs a typed sequence has in a board's colours, for a puzzle that does not state its
 * length. A run of initials without separators counts one peg for each character.
 */
export function countPegs(text: string, { colours }: Pick<Board, 'colours'>): Result<number> {
  const reader = readerOf(colours);
  const isOneRun = /^[\p{L}\p{M}\p{N}]+$/u.test(text.trim());
  const initials = isOneRun ? reader.readInitials(text) : undefined;
  const found = initials ?? reader.readNames(text);
  return Array.isArray(found) ? ok(found.length) : unknownColour(found, colours);
}
