// Speed alone: everything here gives what `parsePlayLine` would, and a property test holds it to that.
import type { Action } from '../game/action.js';
import { ALL_CARDS, DECK, formatCard, type Card, type HeldCard } from '../game/card.js';
import { copyString, MAX_LINE_LENGTH } from './lines.js';
import { parseGameLine, type ActionLine, type GameLine } from './parser.js';
import { Phrases } from './phrases.js';
import type { Words } from './words.js';

const SPACE = 0x20;
const COMMA = 0x2c;

const HELD = new Phrases([...new Set(DECK)].map((card) => [card, card]));
const BEFORE_NAME = new Phrases<Card | 'draw' | 'pass' | 'uno' | 'hand'>([
  ...ALL_CARDS.map((card) => [`${formatCard(card)} `, card] as const),
  ...(['draw', 'pass', 'uno', 'hand'] as const).map((kind) => [`${kind} `, kind] as const),
]);

function isNameAt(line: string, from: number, name: string): boolean {
  const end = from + name.length;
  if (end > line.length) return false;
  for (let i = 0; i < name.length; i++)
    if (line.charCodeAt(from + i) !== name.charCodeAt(i)) return false;
  return end === line.length || line.charCodeAt(end) === SPACE;
}

function seatAt(line: string, from: number, players: Words): number {
  for (let seat = 0; seat < players.length; seat++)
    if (isNameAt(line, from, players[seat]!)) return seat;
  return -1;
}

/** The cards from here to the end of the line, with a comma and a space between them. */
function cardsAt(line: string, from: number): HeldCard[] | undefined {
  const cards: HeldCard[] = [];
  for (let at = from; ; at += 2) {
    const card = HELD.at(line, at);
    if (!card) return undefined;
    cards.push(card.value);
    at += card.length;
    if (at === line.length) return cards;
    if (line.charCodeAt(at) !== COMMA || line.charCodeAt(at + 1) !== SPACE) return undefined;
  }
}

/** Reads the commonest lines, if they are in plain form, as a program writes them. */
export function plainLine(text: string, players: Words): ActionLine | undefined {
  const start = text.length > MAX_LINE_LENGTH ? undefined : BEFORE_NAME.at(text, 0);
  const seat = start ? seatAt(text, start.length, players) : -1;
  if (!start || seat < 0) return undefined;
  const what = start.value;
  const player = players[seat]!;
  const end = start.length + player.length;
  if (what === 'hand') {
    const cards = cardsAt(text, end + 1);
    return cards && { kind: 'action', text, action: { kind: what, player, cards }, seat };
  }
  if (end < text.length) return undefined;
  const action: Action =
    typeof what === 'string' ? { kind: what, player } : { kind: 'play', player, card: what };
  return { kind: 'action', text, action, seat };
}

/** These bounds keep memory flat. */
const REMEMBERED = { lines: 8192, length: 200 };

/** Parses the lines of one game. However long it is, few of them differ, so each is parsed once. */
export function quickParser(players: Words): (line: string) => GameLine {
  const remembered = new Map<string, GameLine>();
  function recall(line: string): GameLine {
    if (line.length > REMEMBERED.length) return parseGameLine(line, players);
    let parsed = remembered.get(line);
    if (!parsed) {
      if (remembered.size === REMEMBERED.lines) remembered.clear();
      const copy = copyString(line);
      remembered.set(copy, (parsed = parseGameLine(copy, players)));
    }
    return parsed;
  }
  return (line) => plainLine(line, players) ?? recall(line);
}
