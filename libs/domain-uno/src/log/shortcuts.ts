// Speed alone: everything here gives what `parsePlayLine` would, and a property test holds it to that.
import type { Action } from '../game/action.js';
import { ALL_CARDS, DECK, formatCard, type Card, type HeldCard } from '../game/card.js';
import { detach, MAX_LINE_LENGTH } from './lines.js';
import { parsePlayLine, type ActionLine, type PlayLine } from './parser.js';
import type { Words } from './words.js';

function isAt(text: string, word: string, from: number, to: number): boolean {
  if (word.length !== to - from) return false;
  for (let i = 0; i < word.length; i++)
    if (text.charCodeAt(from + i) !== word.charCodeAt(i)) return false;
  return true;
}

/** Looks up a part of a line without cutting it out, which would cost more than judging the move. */
class Phrases<T> {
  private readonly byKey = new Map<number, readonly [string, T]>();

  constructor(entries: readonly (readonly [string, T])[]) {
    for (const entry of entries) this.byKey.set(Phrases.keyOf(entry[0], 0, entry[0].length), entry);
  }

  /** The first two letters, the last one and the length tell our phrases apart. */
  private static keyOf(text: string, from: number, to: number): number {
    const letters = (text.charCodeAt(from) * 31 + text.charCodeAt(from + 1)) * 31;
    return ((letters + text.charCodeAt(to - 1)) << 4) + to - from;
  }

  at(text: string, from: number, to: number): T | undefined {
    const entry = this.byKey.get(Phrases.keyOf(text, from, to));
    return entry && isAt(text, entry[0], from, to) ? entry[1] : undefined;
  }
}

const HELD = new Phrases(DECK.map((card) => [card, card]));
const BEFORE_NAME = new Phrases<Card | 'draw' | 'pass' | 'uno'>([
  ...ALL_CARDS.map((card) => [formatCard(card), card] as const),
  ['draw', 'draw'],
  ['pass', 'pass'],
  ['uno', 'uno'],
]);

function seatAt(text: string, from: number, to: number, players: Words): number {
  for (let seat = 0; seat < players.length; seat++)
    if (isAt(text, players[seat]!, from, to)) return seat;
  return -1;
}

function plainHand(text: string, players: Words): ActionLine | undefined {
  const start = 'hand '.length;
  let end = text.indexOf(' ', start);
  const seat = seatAt(text, start, end, players);
  if (seat < 0) return undefined;
  const cards: HeldCard[] = [];
  for (let from = end + 1; end < text.length; from = end + 2) {
    end = text.indexOf(', ', from);
    if (end < 0) end = text.length;
    const card = HELD.at(text, from, end);
    if (!card) return undefined;
    cards.push(card);
  }
  return { kind: 'action', text, action: { kind: 'hand', player: players[seat]!, cards }, seat };
}

/** Reads the commonest lines, if they are in plain form, as a program writes them. */
export function plainLine(text: string, players: Words): ActionLine | undefined {
  if (text.length > MAX_LINE_LENGTH) return undefined;
  if (isAt(text, 'hand ', 0, 5)) return plainHand(text, players);
  let gap = text.length - 1;
  while (gap > 0 && text[gap] !== ' ') gap--;
  const what = BEFORE_NAME.at(text, 0, gap);
  const seat = what ? seatAt(text, gap + 1, text.length, players) : -1;
  if (!what || seat < 0) return undefined;
  const player = players[seat]!;
  const action: Action =
    typeof what === 'string' ? { kind: what, player } : { kind: 'play', player, card: what };
  return { kind: 'action', text, action, seat };
}

/** These bounds keep memory flat. */
const REMEMBERED = { lines: 8192, length: 200 };

/** Parses the lines of one game. However long it is, few of them differ, so each is parsed once. */
export function quickParser(players: Words): (line: string) => PlayLine {
  const remembered = new Map<string, PlayLine>();
  function recall(line: string): PlayLine {
    if (line.length > REMEMBERED.length) return parsePlayLine(line, players);
    let parsed = remembered.get(line);
    if (!parsed) {
      if (remembered.size === REMEMBERED.lines) remembered.clear();
      const copy = detach(line);
      remembered.set(copy, (parsed = parsePlayLine(copy, players)));
    }
    return parsed;
  }
  return (line) => plainLine(line, players) ?? recall(line);
}
