import { formatAction, type Action } from '../game/action.js';
import { ALL_CARDS, DECK, formatCard, type Card, type HeldCard } from '../game/card.js';
import { seatOf } from '../game/names.js';
import type { Words } from './card-words.js';
import { isHeader, readAction } from './grammar.js';
import { MAX_LINE_LENGTH } from './lines.js';
import { quote, unreadable, type Unreadable } from './log-error.js';
import { settingOf } from './settings.js';

export interface ActionLine {
  readonly kind: 'action';
  /** The line in its plain form. */
  readonly text: string;
  readonly action: Action;
  /** -1 for a name that is not at the table. */
  readonly seat: number;
}

type Phrases<T> = (text: string, from: number, to: number) => T | undefined;

/** Looks up a part of a line without cutting it out, which would cost more than judging the move. */
function phrases<T>(entries: readonly (readonly [string, T])[]): Phrases<T> {
  const keyOf = (text: string, from: number, to: number): number =>
    (((text.charCodeAt(from) * 31 + text.charCodeAt(from + 1)) * 31 + text.charCodeAt(to - 1)) <<
      4) +
    to -
    from;
  const byKey = new Map(entries.map((entry) => [keyOf(entry[0], 0, entry[0].length), entry]));
  return (text, from, to) => {
    const entry = byKey.get(keyOf(text, from, to));
    return entry && isAt(text, entry[0], from, to) ? entry[1] : undefined;
  };
}

function isAt(text: string, word: string, from: number, to: number): boolean {
  if (word.length !== to - from) return false;
  for (let i = 0; i < word.length; i++)
    if (text.charCodeAt(from + i) !== word.charCodeAt(i)) return false;
  return true;
}

const heldAt = phrases(DECK.map((card) => [card, card] as const));
const playAt = phrases<Card | 'draw' | 'pass'>([
  ...ALL_CARDS.map((card) => [formatCard(card), card] as const),
  ['draw', 'draw'],
  ['pass', 'pass'],
]);

const seatAt = (text: string, from: number, to: number, players: Words): number =>
  players.findIndex((name) => isAt(text, name, from, to));

function plainHand(text: string, players: Words): ActionLine | undefined {
  const start = 'hand '.length;
  let end = text.indexOf(' ', start);
  const seat = seatAt(text, start, end, players);
  if (seat < 0) return undefined;
  const cards: HeldCard[] = [];
  for (let from = end + 1; end < text.length; from = end + 2) {
    end = text.indexOf(', ', from);
    if (end < 0) end = text.length;
    const card = heldAt(text, from, end);
    if (!card) return undefined;
    cards.push(card);
  }
  return { kind: 'action', text, action: { kind: 'hand', player: players[seat]!, cards }, seat };
}

/** The quick way, for the commonest lines as a program writes them. `anyAction` reads them alike. */
export function plainAction(text: string, players: Words): ActionLine | undefined {
  if (text.length > MAX_LINE_LENGTH) return undefined;
  if (isAt(text, 'hand ', 0, 5)) return plainHand(text, players);
  let gap = text.length - 1;
  while (gap > 0 && text[gap] !== ' ') gap--;
  const play = playAt(text, 0, gap);
  const seat = play ? seatAt(text, gap + 1, text.length, players) : -1;
  if (!play || seat < 0) return undefined;
  const player = players[seat]!;
  const action: Action =
    typeof play === 'string' ? { kind: play, player } : { kind: 'play', player, card: play };
  return { kind: 'action', text, action, seat };
}

export function anyAction(words: Words, line: string, players: Words): ActionLine | Unreadable {
  const typed = readAction(words, line);
  if (typed.kind === 'unreadable') {
    const found = quote(words.join(' '));
    if (isHeader(words)) {
      const expected = 'a move: each game needs a file of its own';
      return unreadable('second-game', `${found}, the header of a second game`, expected);
    }
    if (!settingOf(words) || typed.code === 'missing-name') return typed;
    return unreadable('bad-setting', found, 'a move: settings stand before the opening card');
  }
  const declared = (name: string): string => players[seatOf(players, name)] ?? name;
  const action = {
    ...typed,
    player: declared(typed.player),
    ...(typed.kind === 'swap' && { other: declared(typed.other) }),
  };
  return {
    kind: 'action',
    text: formatAction(action),
    action,
    seat: players.indexOf(action.player),
  };
}
