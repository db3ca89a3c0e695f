import { formatAction, type Action } from '../game/action.js';
import { ALL_CARDS, DECK, formatCard, type HeldCard } from '../game/card.js';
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

const LAID = new Map(ALL_CARDS.map((card) => [formatCard(card), card]));
const HELD = new Map<string, HeldCard>(DECK.map((card) => [card, card]));

function plainHand(text: string, players: Words): ActionLine | undefined {
  const start = 'hand '.length;
  const end = text.indexOf(' ', start);
  const seat = end < 0 ? -1 : players.indexOf(text.slice(start, end));
  if (seat < 0) return undefined;
  const cards = text
    .slice(end + 1)
    .split(', ')
    .map((card) => HELD.get(card));
  if (cards.includes(undefined)) return undefined;
  const action = { kind: 'hand', player: players[seat]!, cards: cards as HeldCard[] } as const;
  return { kind: 'action', text, action, seat };
}

/** The quick way, for the commonest lines as a program writes them. `anyAction` reads them alike. */
export function plainAction(text: string, players: Words): ActionLine | undefined {
  if (text.length > MAX_LINE_LENGTH) return undefined;
  if (text.startsWith('hand ')) return plainHand(text, players);
  const gap = text.lastIndexOf(' ');
  const seat = gap < 0 ? -1 : players.indexOf(text.slice(gap + 1));
  if (seat < 0) return undefined;
  const [start, player] = [text.slice(0, gap), players[seat]!];
  if (start === 'draw' || start === 'pass')
    return { kind: 'action', text, action: { kind: start, player }, seat };
  const card = LAID.get(start);
  return card && { kind: 'action', text, action: { kind: 'play', player, card }, seat };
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
