// The words of one line, read as a header, a name, a card or a move.
import { COLOURS, FACES, type Card, type Colour, type Face } from '../game/card.js';
import type { Move } from '../game/move.js';
import { normalized } from '../game/names.js';
import { didYouMean } from '../spelling.js';
import { CONTROL, quote, unreadable, type Unreadable } from './log-error.js';
import { allWords, beforeComment } from './words.js';

type Words = readonly string[];

const A_COLOUR = 'a colour (red, green, blue or yellow)';
const A_FACE = 'a face (0 to 9, +2, skip, reverse, joker or +4)';
const FACE_WORDS = [...FACES, 'wild', 'draw'];

export function faceOf(word = ''): Face | undefined {
  const lower = word.toLowerCase();
  return lower === 'wild' ? 'joker' : FACES.find((face) => face === lower);
}

export function colourOf(word = ''): Colour | undefined {
  const lower = word.toLowerCase();
  return COLOURS.find((colour) => colour === lower);
}

export const isDraw = (word = ''): boolean => word.toLowerCase() === 'draw';

export const isHeader = ([count = '', noun = '', ...rest]: Words): boolean =>
  rest.length === 0 && /^players?$/i.test(noun) && /^[+-]?\d[\d.]*$/.test(count);

const found = (word: string | undefined): string =>
  word === undefined ? 'the end of the line' : quote(word);

const badColour = (word: string | undefined): Unreadable =>
  unreadable('unknown-colour', found(word), A_COLOUR + didYouMean(word ?? '', COLOURS));

const badFace = (word: string | undefined, expected: string, near: Words): Unreadable =>
  unreadable('unknown-face', found(word), expected + didYouMean(word ?? '', near));

/** Reads the first two words as a card, with the face or the colour first. */
export function readCard([first, second]: Words, orElse = ''): Card | Unreadable {
  const face = faceOf(first) ?? faceOf(second);
  const colour = colourOf(first) ?? colourOf(second);
  if (face && colour) return { face, colour };
  if (faceOf(first)) return badColour(second);
  if (colourOf(first)) return badFace(second, A_FACE, FACES);
  return face ? badColour(first) : badFace(first, A_FACE + orElse, FACE_WORDS);
}

export function readName(word: string): string | Unreadable {
  if (word.search(CONTROL) < 0) return normalized(word);
  return unreadable('bad-name', quote(word), 'a name without control characters');
}

export function readMove(words: Words): Move | Unreadable {
  const card = isDraw(words[0]) ? undefined : readCard(words, ' or "draw"');
  if (card && 'code' in card) return card;

  const [name, ...extra] = words.slice(card ? 2 : 1);
  if (name === undefined) {
    return unreadable('missing-name', quote(words.join(' ')), "the player's name after it");
  }
  if (extra.length > 0) {
    const after = `${quote(extra.join(' '))} after the name ${quote(name)}`;
    return unreadable('extra-words', after, 'one move a line, with a name of one word');
  }
  const player = readName(name);
  if (typeof player !== 'string') return player;
  return card ? { kind: 'play', player, card } : { kind: 'draw', player };
}

/** Reads one move as a log writes it, such as `5 red Alice`. Undefined if it is not a move. */
export function parseMove(text: string): Move | undefined {
  const move = readMove(beforeComment(allWords(text)));
  return move.kind === 'unreadable' ? undefined : move;
}
