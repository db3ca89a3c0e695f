// Reads the line with the opening card. If the line is something else, it works out what the writer
// probably meant, so that the error can point at the real mistake.
import type { Card } from '../game/card.js';
import { nameKey } from '../game/names.js';
import { isTypoOf } from '../typos.js';
import { isColourOrFace, readCard } from './card-words.js';
import { readAction } from './grammar.js';
import { isUnreadable, quoteWords, unreadable, type Unreadable } from './log-error.js';
import type { Settings } from './settings.js';
import type { Words } from './words.js';

export const EXPECTED_OPENING = 'the opening card, such as "7 red"';

const SETTING_NAMES = ['rules', 'cards', 'points'];

/** `players` and `settings` are what the log has given before this line. */
export function readOpeningCard(
  words: Words,
  players: readonly string[],
  settings: Settings,
): Card | Unreadable {
  const card = readCard(words);
  if (!isUnreadable(card) && card.wordCount === words.length) return card.value;

  const found = quoteWords(words);
  const firstWord = words[0]!;
  const isMove = /^draw$/i.test(firstWord) || !isUnreadable(readAction(words, words.join(' ')));
  if (isMove)
    return unreadable('bad-opening', `the move ${found}`, `${EXPECTED_OPENING}, which is nobody's`);

  if (words.length === 1 && !isColourOrFace(firstWord)) {
    // Names come before settings, so a word after a setting is not one name too many.
    const isExtraName = Object.keys(settings).length === 0 && looksLikeName(firstWord, players);
    if (!isExtraName) return unreadable('bad-opening', found, EXPECTED_OPENING);
    const expected = `${EXPECTED_OPENING}: the header announces only ${players.length} names`;
    return unreadable('too-many-names', found, expected);
  }

  if (isUnreadable(card)) return withHintAboutSettings(card, words);
  return unreadable('extra-words', found, `${EXPECTED_OPENING}, alone on its line`);
}

/** A line such as `5 crads` fails as a card, but it was meant as a setting. */
function withHintAboutSettings(error: Unreadable, words: Words): Unreadable {
  const meant = SETTING_NAMES.find((name) => words.some((word) => isTypoOf(word, name)));
  return meant ? { ...error, message: `${error.message}; or was "${meant}" meant?` } : error;
}

/** Whether a word is more likely to be another player's name than a misspelt card. */
function looksLikeName(word: string, players: readonly string[]): boolean {
  // A word with a digit is usually a card. But `P3` is a name at a table with `P1` and `P2`.
  const withoutNumber = (name: string): string => nameKey(name).replace(/\d+$/, '');
  if (players.some((player) => withoutNumber(player) === withoutNumber(word))) return true;
  return !looksLikeCard(word) && hasLetterCaseOfNames(word, players);
}

/** Whether a word looks like a misspelt card: `purple-5`, `GX`, `bluefiv` or `red_skp`. */
function looksLikeCard(word: string): boolean {
  const hasDigitOrPlus = /[\d+]/.test(word);
  const isTwoInitials = /^[RGBY][A-Z]$/.test(word);
  // A word that starts with "red" is not counted here, because names such as Redmond do.
  const startsOrEndsLikeCard = /^(green|blue|yellow|wild|skip|reverse)|(skip|reverse|joker)$/i.test(
    word,
  );
  const hasColourOrFaceAsPart = word.split(/[^\p{L}]/u).some(isColourOrFace);
  return hasDigitOrPlus || isTwoInitials || startsOrEndsLikeCard || hasColourOrFaceAsPart;
}

const hasUpperCase = (text: string): boolean => /\p{Lu}/u.test(text);
const hasLowerCase = (text: string): boolean => /\p{Ll}/u.test(text);

/**
 * A word that is all in one letter case counts as a name only if some player's name is also all in
 * that case. For example, `gx` and `REDSKP` are not names at a table with Ada and Ben.
 */
function hasLetterCaseOfNames(word: string, players: readonly string[]): boolean {
  if (hasUpperCase(word) && hasLowerCase(word)) return true;
  if (hasUpperCase(word)) return players.some((player) => !hasLowerCase(player));
  if (hasLowerCase(word)) return players.some((player) => !hasUpperCase(player));
  // A script that has no letter case, such as Chinese, fits with any names.
  return /\p{L}/u.test(word);
}
