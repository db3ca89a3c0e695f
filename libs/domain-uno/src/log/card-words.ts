// Reads cards from the words of a line. Where the words are not a card, it says what is wrong.
import { COLOURS, FACES, heldAs, isWild, type Card, type HeldCard } from '../game/card.js';
import { didYouMean } from '../typos.js';
import { lookUpCard, lookUpColour, lookUpFace } from './card-spellings.js';
import { describeWord, unreadable, type Unreadable } from './log-error.js';
import type { Words } from './words.js';

const EXPECTED_COLOUR = 'a colour (red, green, blue or yellow)';
const EXPECTED_FACE = 'a face (0 to 9, +2, skip, reverse, joker or +4)';

/** The longest spelling of a card is `wild draw four blue`. */
const MAX_WORDS_IN_CARD = 4;

/** A card or a face that was found in a line, and how many words its spelling took. */
interface FoundSpelling<T> {
  readonly value: T;
  readonly wordCount: number;
}

/** Finds the longest run of words, from `start` on, that `lookUp` knows. */
function findLongest<T>(
  lookUp: (text: string) => T | undefined,
  words: Words,
  start = 0,
): FoundSpelling<T> | undefined {
  const nextWords = words.slice(start, start + MAX_WORDS_IN_CARD);
  for (let wordCount = nextWords.length; wordCount > 0; wordCount--) {
    const value = lookUp(nextWords.slice(0, wordCount).join(' ').toLowerCase());
    if (value) return { value, wordCount };
  }
  return undefined;
}

const isColour = (word = ''): boolean => lookUpColour(word.toLowerCase()) !== undefined;

export const isColourOrFace = (word: string): boolean =>
  isColour(word) || lookUpFace(word.toLowerCase()) !== undefined;

/**
 * Reads the card that the words begin with. If the line could also have begun with a keyword, pass
 * the keywords, so that the error can suggest one.
 */
export const readCard = (words: Words, keywords: Words = []): FoundSpelling<Card> | Unreadable =>
  findLongest(lookUpCard, words) ?? explainBadCard(words, keywords);

/** Works out whether it is the colour or the face that is wrong. */
function explainBadCard(words: Words, keywords: Words = []): Unreadable {
  const [first, second] = words;
  const leadingFace = findLongest(lookUpFace, words);
  if (leadingFace) return unknownColour(words[leadingFace.wordCount]);
  if (isColour(first)) return unknownFace(second);

  const isMisspeltKeyword = didYouMean(first ?? '', keywords) !== '';
  const isBeforeFace = findLongest(lookUpFace, words, 1) !== undefined;
  if (isBeforeFace && !isMisspeltKeyword) return unknownColour(first);

  const expected =
    keywords.length > 0 ? `${EXPECTED_FACE}, "draw" or another action` : EXPECTED_FACE;
  return unknownFace(first, expected, [...FACES, 'wild', ...keywords]);
}

const unknownColour = (word: string | undefined): Unreadable =>
  unreadable(
    'unknown-colour',
    describeWord(word),
    EXPECTED_COLOUR + didYouMean(word ?? '', COLOURS),
  );

const unknownFace = (
  word: string | undefined,
  expected = EXPECTED_FACE,
  suggestions: Words = FACES,
): Unreadable =>
  unreadable('unknown-face', describeWord(word), expected + didYouMean(word ?? '', suggestions));

/**
 * In a hand, `wild, draw four` is two cards, but `wild draw four` is one. Splitting a line into
 * words drops its commas, so call this first: it rewrites the former as `joker, draw four`.
 */
export const keepWildsApart = (line: string): string =>
  line.replace(/\bwild("?[,;\t][\s,;"]{0,9}draw[-_ ]?(?:four|4))/gi, 'joker$1');

/** Reads all the words as the cards of a hand. */
export function readHand(words: Words): HeldCard[] | Unreadable {
  const cards: HeldCard[] = [];
  // In `joker red`, `joker` is a valid card, and reading fails only at `red`. The error should then
  // explain that a wild has no colour.
  let hasColourAfterWild = false;
  let index = 0;
  while (index < words.length) {
    const card = findLongest(lookUpHeldCard, words, index);
    if (!card) {
      const rest = words.slice(index, index + MAX_WORDS_IN_CARD);
      // The only cards that can be played but not held are wilds with a colour, such as `red wild`.
      if (findLongest(lookUpCard, rest)) return withHintAboutWilds(unknownFace(rest[0]));
      const error = explainBadCard(rest);
      return hasColourAfterWild ? withHintAboutWilds(error) : error;
    }
    cards.push(card.value);
    index += card.wordCount;
    if (isWildFace(card.value) && isColour(words[index])) hasColourAfterWild = true;
  }
  return cards;
}

const isWildFace = (text: string | undefined): text is 'joker' | '+4' =>
  text === 'joker' || text === '+4';

/** In a hand, a wild has no colour, and `wild +4` is two cards. */
function lookUpHeldCard(text: string): HeldCard | undefined {
  if (text === 'wild +4') return undefined;
  const face = lookUpFace(text);
  if (isWildFace(face)) return face;
  const card = lookUpCard(text);
  return card && !isWild(card) ? heldAs(card) : undefined;
}

const withHintAboutWilds = (error: Unreadable): Unreadable => ({
  ...error,
  message: `${error.message}; in a hand, a wild has no colour`,
});
