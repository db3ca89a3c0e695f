// Finds the cards among a line's words, and says what is wrong where there is none.
import { COLOURS, FACES, heldAs, isWild, type Card, type HeldCard } from '../game/card.js';
import { didYouMean } from '../typos.js';
import { cardSpelt, colourSpelt, faceSpelt } from './card-spellings.js';
import { describeWord, unreadable, type Unreadable } from './log-error.js';
import type { Words } from './words.js';

const A_COLOUR = 'a colour (red, green, blue or yellow)';
const A_FACE = 'a face (0 to 9, +2, skip, reverse, joker or +4)';

/** As in `wild draw four blue`. */
const MOST_WORDS = 4;

interface Read<T> {
  readonly value: T;
  /** How many words it took. */
  readonly length: number;
}

/** The longest run of words from `start` that spells something. */
function longest<T>(
  spelt: (text: string) => T | undefined,
  words: Words,
  start = 0,
): Read<T> | undefined {
  for (let length = Math.min(MOST_WORDS, words.length - start); length > 0; length--) {
    const value = spelt(
      words
        .slice(start, start + length)
        .join(' ')
        .toLowerCase(),
    );
    if (value) return { value, length };
  }
  return undefined;
}

/** In a hand a wild has no colour, and `wild +4` is two cards. */
function heldSpelt(text: string): HeldCard | undefined {
  const face = text === 'wild +4' ? undefined : faceSpelt(text);
  if (face === 'joker' || face === '+4') return face;
  const card = cardSpelt(text);
  return card && !isWild(card) ? heldAs(card) : undefined;
}

const isColour = (word = ''): boolean => colourSpelt(word.toLowerCase()) !== undefined;

/** Whether a word could be half of a card. */
export const isCardWord = (word: string): boolean =>
  isColour(word) || faceSpelt(word.toLowerCase()) !== undefined;

/** Whether one word has the makings of a card: `purple-5`, `red_skp`, `greenn5`, `GX`. */
export const resemblesCard = (word: string): boolean =>
  /[\d+]|^[RGBY][A-Z]$/.test(word) ||
  /^(green|blue|yellow|wild|skip|reverse)|(skip|reverse|joker)$/i.test(word) ||
  word.split(/[^\p{L}]/u).some(isCardWord);

const badColour = (word: string | undefined): Unreadable =>
  unreadable('unknown-colour', describeWord(word), A_COLOUR + didYouMean(word ?? '', COLOURS));

const badFace = (word: string | undefined, expected: string, near: Words): Unreadable =>
  unreadable('unknown-face', describeWord(word), expected + didYouMean(word ?? '', near));

/** `keywords` are the other words that could have stood first. */
function whyNoCard(words: Words, keywords: Words): Unreadable {
  const [first, second] = words;
  const face = longest(faceSpelt, words);
  if (face) return badColour(words[face.length]);
  if (isColour(first)) return badFace(second, A_FACE, FACES);
  const near = didYouMean(first ?? '', keywords);
  if (!near && longest(faceSpelt, words, 1)) return badColour(first);
  const orElse = keywords.length > 0 ? ', "draw" or another action' : '';
  return badFace(first, A_FACE + orElse, [...FACES, 'wild', ...keywords]);
}

/** Reads the card that the words begin with. */
export const readCard = (words: Words, keywords: Words = []): Read<Card> | Unreadable =>
  longest(cardSpelt, words) ?? whyNoCard(words, keywords);

/** Words have lost their commas, and `wild, draw four` needs its comma to be two cards. */
export const keepWildsApart = (line: string): string =>
  line.replace(/\bwild("?[,;\t][\s,;"]{0,9}draw[-_ ]?(?:four|4))/gi, 'joker$1');

function whyNotHeld(words: Words, hasColouredWild: boolean): Unreadable {
  const isWildWithColour = longest(cardSpelt, words) !== undefined;
  const error = isWildWithColour ? badFace(words[0], A_FACE, FACES) : whyNoCard(words, []);
  if (!isWildWithColour && !hasColouredWild) return error;
  return { ...error, message: `${error.message}; in a hand, a wild has no colour` };
}

export function readHand(words: Words): HeldCard[] | Unreadable {
  const cards: HeldCard[] = [];
  let hasColouredWild = false;
  for (let at = 0; at < words.length;) {
    const read = longest(heldSpelt, words, at);
    if (!read) return whyNotHeld(words.slice(at, at + MOST_WORDS), hasColouredWild);
    cards.push(read.value);
    at += read.length;
    hasColouredWild ||= (read.value === 'joker' || read.value === '+4') && isColour(words[at]);
  }
  return cards;
}
