// Cards as people and programs write them: `7 red`, `red 7`, `R7`, `wild draw four blue`, `g-draw_2`.
import { COLOURS, FACES, heldAs, isWild } from '../game/card.js';
import type { Card, Colour, Face, HeldCard } from '../game/card.js';
import { didYouMean } from '../words.js';
import { found, unreadable, type Unreadable } from './log-error.js';

export type Words = readonly string[];

const A_COLOUR = 'a colour (red, green, blue or yellow)';
const A_FACE = 'a face (0 to 9, +2, skip, reverse, joker or +4)';

const FOUR = '(?:wild[-_ ]?)?draw[-_ ]?(?:four|4)';
const COLOURED = 'draw[-_ ]?(?:two|2)|\\+2|skip|reverse|\\d';
// In a hand, `wild +4` is two cards.
const HELD_WILD = `${FOUR}|wild[-_]?\\+4|\\+4|joker|wild`;
const ANY_FACE = `wild \\+4|${HELD_WILD}|${COLOURED}`;

/** Each pattern is tried at the start of a word, and must end with one. */
const atWord = (pattern: string): RegExp => new RegExp(`(?:${pattern})(?: |$)`, 'y');
const withColour = (faces: string): string => {
  const [face, colour, initial] = [`(${faces})`, `(${COLOURS.join('|')})`, '([rgby])'];
  return `${face} ${colour}|${colour} ${face}|${face}[-_]?${initial}|${initial}[-_]?${face}`;
};
const LAID = atWord(withColour(ANY_FACE));
const HELD = atWord(`${withColour(COLOURED)}|(${HELD_WILD})`);
const FACE_ALONE = atWord(`(${ANY_FACE})`);

function faceFrom(spelling: string): Face {
  if (/four|.4/.test(spelling)) return '+4';
  if (/two|.2/.test(spelling)) return '+2';
  return spelling === 'wild' ? 'joker' : (spelling as Face);
}

interface Read {
  readonly card: Card;
  /** How many words it took. */
  readonly length: number;
}

/** A wild with no colour, or a face alone, comes out as red. */
function match(pattern: RegExp, words: Words, start = 0): Read | undefined {
  pattern.lastIndex = 0;
  const groups = pattern.exec(
    words
      .slice(start, start + 4)
      .join(' ')
      .toLowerCase(),
  );
  if (!groups) return undefined;
  const face = faceFrom(groups[1] ?? groups[4] ?? groups[5] ?? groups[8] ?? groups[9]!);
  const initial = (groups[2] ?? groups[3] ?? groups[6] ?? groups[7] ?? 'r')[0]!;
  const colour = COLOURS.find((each) => each.startsWith(initial))!;
  return { card: { face, colour }, length: groups[0].trimEnd().split(' ').length };
}

const colourOf = (word = ''): Colour | undefined =>
  COLOURS.find((colour) => colour === word.toLowerCase());

/** Whether a word could be half of a card. */
export const isCardWord = (word: string): boolean =>
  Boolean(colourOf(word) ?? match(FACE_ALONE, [word]));

const badColour = (word: string | undefined): Unreadable =>
  unreadable('unknown-colour', found(word), A_COLOUR + didYouMean(word ?? '', COLOURS));

const badFace = (word: string | undefined, expected: string, near: Words): Unreadable =>
  unreadable('unknown-face', found(word), expected + didYouMean(word ?? '', near));

/** `keywords` are the other words that could have stood first. */
function whyNoCard(words: Words, keywords: Words): Unreadable {
  const [first, second] = words;
  const face = match(FACE_ALONE, words);
  if (face) return badColour(words[face.length]);
  if (colourOf(first)) return badFace(second, A_FACE, FACES);
  const near = didYouMean(first ?? '', keywords);
  if (!near && match(FACE_ALONE, words, 1)) return badColour(first);
  const orElse = keywords.length > 0 ? ', "draw" or another action' : '';
  return badFace(first, A_FACE + orElse, [...FACES, 'wild', ...keywords]);
}

/** Reads the card that the words begin with. */
export const readCard = (words: Words, keywords: Words = []): Read | Unreadable =>
  match(LAID, words) ?? whyNoCard(words, keywords);

/** Words have lost their commas, and `wild, draw four` needs its comma to be two cards. */
export const keepWildsApart = (line: string): string =>
  line.replace(/\bwild("?[,;\t][\s,;"]{0,9}draw[-_ ]?(?:four|4))/gi, 'joker$1');

export function readHand(words: Words): HeldCard[] | Unreadable {
  const cards: HeldCard[] = [];
  let afterWild = false;
  for (let at = 0; at < words.length;) {
    const read = match(HELD, words, at);
    if (!read) {
      const laid = match(LAID, words, at);
      const rest = words.slice(at, at + 4);
      const error = laid ? badFace(words[at], A_FACE, FACES) : whyNoCard(rest, []);
      const isWildColour = laid ?? afterWild;
      return isWildColour
        ? { ...error, message: `${error.message}; in a hand, a wild has no colour` }
        : error;
    }
    cards.push(heldAs(read.card));
    afterWild ||= isWild(read.card) && colourOf(words[at + read.length]) !== undefined;
    at += read.length;
  }
  return cards;
}
