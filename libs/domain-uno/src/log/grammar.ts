// The words of one line, read as a header, a name or an action.
import { formatAction, type Action } from '../game/action.js';
import type { Card, HeldCard } from '../game/card.js';
import { normalized } from '../game/names.js';
import { ok, refuse, type Result } from '../result.js';
import { didYouMean } from '../typos.js';
import { keepWildsApart, readCard, readHand } from './card-words.js';
import { CONTROL_CHARACTERS, describeWord, quote, unreadable } from './log-error.js';
import type { Unreadable } from './log-error.js';
import { wordsOf, type Words } from './words.js';

const KEYWORDS = ['draw', 'hand', 'uno', 'caught', 'challenge', 'pass', 'swap', 'round'] as const;
const OUTCOMES = ['won', 'lost'] as const;

const keywordOf = (word = ''): (typeof KEYWORDS)[number] | undefined =>
  KEYWORDS.find((keyword) => keyword === word.toLowerCase());

export const isKeyword = (word: string | undefined): boolean => keywordOf(word) !== undefined;

export const isHeader = ([count = '', noun = '', ...rest]: Words): boolean =>
  rest.length === 0 && /^players?$/i.test(noun) && /^[+-]?\d[\d.]*$/.test(count);

export function readName(word: string): string | Unreadable {
  if (word.search(CONTROL_CHARACTERS) < 0) return normalized(word);
  return unreadable('bad-name', quote(word), 'a name without control characters');
}

function nameIn(words: Words, at: number, whose = "the player's"): string | Unreadable {
  const word = words[at];
  if (word !== undefined) return readName(word);
  return unreadable('missing-name', quote(words.join(' ')), `${whose} name after it`);
}

/** An action, if the line ends with it. */
function endingAt(words: Words, length: number, action: Action): Action | Unreadable {
  if (words.length === length) return action;
  const extra = `${quote(words.slice(length).join(' '))} after ${quote(words.slice(0, length).join(' '))}`;
  return unreadable('extra-words', extra, 'one move a line, with a name of one word');
}

function readPlay(words: Words): Action | Unreadable {
  // The name comes first, since `blue wild +4` is a joker laid by someone named "+4".
  const beforeName = readCard(words.slice(0, -1));
  const read = 'value' in beforeName ? beforeName : readCard(words, KEYWORDS);
  if ('code' in read) return read;
  const player = nameIn(words, read.length);
  if (typeof player !== 'string') return player;
  return endingAt(words, read.length + 1, { kind: 'play', player, card: read.value });
}

/** `line` is the text that the words came from. */
export function readAction(words: Words, line: string): Action | Unreadable {
  const read = readInOrder(words, line);
  if (read.kind !== 'unreadable' || words.length < 2 || isKeyword(words[0])) return read;
  // People also write the name first.
  const [name, second, ...rest] = words as [string, string, ...string[]];
  const meant = [
    [second, ...rest, name],
    [second, name, ...rest],
  ]
    .map((each) => readInOrder(each, each.join(' ')))
    .find((each) => each.kind !== 'unreadable' && each.player === normalized(name));
  if (!meant || meant.kind === 'unreadable') return read;
  return unreadable(read.code, quote(words.join(' ')), `this order: ${quote(formatAction(meant))}`);
}

function readInOrder(words: Words, line: string): Action | Unreadable {
  const kind = keywordOf(words[0]);
  // `draw two` alone is a draw by someone named "two".
  const isCard =
    kind === 'draw' &&
    words.length > 2 &&
    /^(two|four|2|4)([-_]?([rgby]|red|green|blue|yellow))?$/i.test(words[1]!);
  if (!kind || isCard) return readPlay(words);
  const player = nameIn(words, 1);
  if (typeof player !== 'string') return player;

  switch (kind) {
    case 'hand': {
      const cards = readHand(wordsOf(keepWildsApart(line)).slice(2));
      return 'code' in cards ? cards : { kind, player, cards };
    }
    case 'challenge': {
      const outcome = OUTCOMES.find((each) => each === words[2]?.toLowerCase());
      if (outcome) return endingAt(words, 3, { kind, player, outcome });
      const expected = `"won" or "lost" after the name${didYouMean(words[2] ?? '', OUTCOMES)}`;
      return unreadable('bad-outcome', describeWord(words[2]), expected);
    }
    case 'swap': {
      const other = nameIn(words, 2, "the other player's");
      return typeof other === 'string' ? endingAt(words, 3, { kind, player, other }) : other;
    }
    case 'round': {
      const read = readCard(words.slice(2));
      if ('value' in read)
        return endingAt(words, 2 + read.length, { kind, player, card: read.value });
      if ('code' in readCard(words.slice(1))) return read;
      return unreadable(
        'missing-name',
        quote(words.join(' ')),
        "the first player's name before the card",
      );
    }
    default:
      return endingAt(words, 2, { kind, player });
  }
}

const parsed = <T extends object>(read: T | Unreadable): Result<T> =>
  'code' in read ? refuse(read.code, read.message) : ok(read);

/** Reads any line that may follow the opening card, in any spelling that a log allows. */
export const parseAction = (text: string): Result<Action> =>
  parsed(readAction(wordsOf(text), text));

/** Reads a card as it is laid, such as `7 red`, `R7` or `wild draw four blue`. */
export function parseCard(text: string): Result<Card> {
  const words = wordsOf(text);
  const read = readCard(words);
  if ('code' in read || read.length === words.length)
    return parsed<Card>('code' in read ? read : read.value);
  return parsed<Card>(unreadable('extra-words', quote(words.join(' ')), 'one card'));
}

/** Reads the cards of a hand, such as `7 red, joker`. Joined by commas, they are their own format. */
export const parseHand = (text: string): Result<HeldCard[]> =>
  parsed(readHand(wordsOf(keepWildsApart(text))));
