// Reads the words of one line as a header, a name or an action. The `read` functions take words and
// are used inside the library. The public `parse` functions, at the end, take text.
import { formatAction, type Action, type LogAction } from '../game/action.js';
import type { Card, HeldCard } from '../game/card.js';
import { normalized } from '../game/names.js';
import { ok, refuse, type Result } from '../result.js';
import { didYouMean } from '../typos.js';
import { keepWildsApart, readCard, readHand } from './card-words.js';
import {
  CONTROL_CHARACTERS,
  describeWord,
  isUnreadable,
  quote,
  quoteWords,
  unreadable,
  type Unreadable,
} from './log-error.js';
import { wordsOf, type Words } from './words.js';

/** Every action starts with one of these words, except a play, which starts with its card. */
const KEYWORDS = [
  'draw',
  'hand',
  'uno',
  'caught',
  'challenge',
  'pass',
  'swap',
  'round',
  'join',
] as const;
const CHALLENGE_OUTCOMES = ['won', 'lost'] as const;

const keywordOf = (word = ''): (typeof KEYWORDS)[number] | undefined =>
  KEYWORDS.find((keyword) => keyword === word.toLowerCase());

export const isKeyword = (word: string | undefined): boolean => keywordOf(word) !== undefined;

/** Whether a line is meant as a header, such as `3 players`. Its number may still be a bad one. */
export const isHeader = ([count = '', noun = '', ...rest]: Words): boolean =>
  rest.length === 0 && /^players?$/i.test(noun) && /^[+-]?\d[\d.]*$/.test(count);

export function readName(word: string): string | Unreadable {
  if (word.search(CONTROL_CHARACTERS) < 0) return normalized(word);
  return unreadable('bad-name', quote(word), 'a name without control characters');
}

/** `line` is the text that the words came from. A `hand` line needs it for its commas. */
export function readAction(words: Words, line: string): LogAction | Unreadable {
  const action = readActionAsWritten(words, line);
  if (!isUnreadable(action)) return action;
  const meant = findActionWithNameFirst(words);
  if (!meant) return action;
  return unreadable(action.code, quoteWords(words), `this order: ${quote(formatAction(meant))}`);
}

/** People often write the name first, as in `Ann 5 red`. This finds the action that they meant. */
function findActionWithNameFirst([name, second, ...rest]: Words): LogAction | undefined {
  if (name === undefined || second === undefined || isKeyword(name)) return undefined;
  const withNameLast = [second, ...rest, name];
  const withNameSecond = [second, name, ...rest];
  for (const words of [withNameLast, withNameSecond]) {
    const action = readActionAsWritten(words, words.join(' '));
    if (!isUnreadable(action) && action.player === normalized(name)) return action;
  }
  return undefined;
}

function readActionAsWritten(words: Words, line: string): LogAction | Unreadable {
  const kind = keywordOf(words[0]);
  if (!kind || startsWithDrawCard(words)) return readPlay(words);
  const player = readNameAt(words, 1);
  if (isUnreadable(player)) return player;

  switch (kind) {
    case 'draw':
    case 'uno':
    case 'caught':
    case 'pass':
    case 'join':
      return findExtraWords(words, 2) ?? { kind, player };
    case 'hand':
      return readShownHand(line, player);
    case 'challenge':
      return readChallenge(words, player);
    case 'swap':
      return readSwap(words, player);
    case 'round':
      return readRound(words, player);
  }
}

/** `draw two red Ada` plays a card, but `draw two` alone is a draw by a player named "two". */
const startsWithDrawCard = (words: Words): boolean =>
  words.length > 2 &&
  keywordOf(words[0]) === 'draw' &&
  /^(two|four|2|4)([-_]?([rgby]|red|green|blue|yellow))?$/i.test(words[1]!);

/** Reads a line such as `5 red Ada`. */
function readPlay(words: Words): LogAction | Unreadable {
  // First try to read the card without the last word, which should be the name. So in
  // `blue wild +4`, a player named "+4" plays a joker.
  const cardBeforeName = readCard(words.slice(0, -1));
  const card = isUnreadable(cardBeforeName) ? readCard(words, KEYWORDS) : cardBeforeName;
  if (isUnreadable(card)) return card;
  const player = readNameAt(words, card.wordCount);
  if (isUnreadable(player)) return player;
  return findExtraWords(words, card.wordCount + 1) ?? { kind: 'play', player, card: card.value };
}

/** Reads a line such as `hand Ada 3 red, joker`. */
function readShownHand(line: string, player: string): LogAction | Unreadable {
  const cards = readHand(wordsOf(keepWildsApart(line)).slice(2));
  return isUnreadable(cards) ? cards : { kind: 'hand', player, cards };
}

/** Reads a line such as `challenge Ben won`. */
function readChallenge(words: Words, player: string): LogAction | Unreadable {
  const word = words[2];
  const outcome = CHALLENGE_OUTCOMES.find((known) => known === word?.toLowerCase());
  if (outcome) return findExtraWords(words, 3) ?? { kind: 'challenge', player, outcome };
  const expected = `"won" or "lost" after the name${didYouMean(word ?? '', CHALLENGE_OUTCOMES)}`;
  return unreadable('bad-outcome', describeWord(word), expected);
}

/** Reads a line such as `swap Ada Ben`. */
function readSwap(words: Words, player: string): LogAction | Unreadable {
  const other = readNameAt(words, 2, "the other player's");
  if (isUnreadable(other)) return other;
  return findExtraWords(words, 3) ?? { kind: 'swap', player, other };
}

/** Reads a line such as `round Ben 7 red`. */
function readRound(words: Words, player: string): LogAction | Unreadable {
  const card = readCard(words.slice(2));
  if (!isUnreadable(card))
    return findExtraWords(words, 2 + card.wordCount) ?? { kind: 'round', player, card: card.value };
  const hasCardInPlaceOfName = !isUnreadable(readCard(words.slice(1)));
  if (!hasCardInPlaceOfName) return card;
  return unreadable('missing-name', quoteWords(words), "the first player's name before the card");
}

function readNameAt(words: Words, index: number, whose = "the player's"): string | Unreadable {
  const word = words[index];
  if (word !== undefined) return readName(word);
  return unreadable('missing-name', quoteWords(words), `${whose} name after it`);
}

/** Returns an error if the line goes on after the words that its action took. */
function findExtraWords(words: Words, wordCount: number): Unreadable | undefined {
  if (words.length === wordCount) return undefined;
  const found = `${quoteWords(words.slice(wordCount))} after ${quoteWords(words.slice(0, wordCount))}`;
  return unreadable('extra-words', found, 'one move a line, with a name of one word');
}

const refusalOf = ({ code, message }: Unreadable): Result<never> => refuse(code, message);

/** Reads any line that may follow the opening card, in any spelling that a log allows. */
export function parseLogAction(text: string): Result<LogAction> {
  const action = readAction(wordsOf(text), text);
  return isUnreadable(action) ? refusalOf(action) : ok(action);
}

/** Like `parseLogAction`, but it refuses a `join`, which is not an `Action`. */
export function parseAction(text: string): Result<Action> {
  const parsed = parseLogAction(text);
  if (!parsed.ok) return parsed;
  const action = parsed.value;
  if (action.kind !== 'join') return ok(action);
  return refuse('not-an-action', 'a "join" line is not an action of a player at the table');
}

/** Reads a card as it is played, such as `7 red`, `R7` or `wild draw four blue`. */
export function parseCard(text: string): Result<Card> {
  const words = wordsOf(text);
  const card = readCard(words);
  if (isUnreadable(card)) return refusalOf(card);
  if (card.wordCount === words.length) return ok(card.value);
  return refusalOf(unreadable('extra-words', quoteWords(words), 'one card'));
}

/**
 * Reads the cards of a hand, such as `7 red, joker`. To write a hand, join its cards with commas.
 */
export function parseHand(text: string): Result<HeldCard[]> {
  const cards = readHand(wordsOf(keepWildsApart(text)));
  return isUnreadable(cards) ? refusalOf(cards) : ok(cards);
}
