// Fast paths for long logs and for bots' actions. Each gives what `parseGameLine` would, and a
// property test checks that.
import type { Action } from '../game/action.js';
import { ALL_CARDS, DECK, formatCard, type HeldCard } from '../game/card.js';
import { copyString, MAX_LINE_LENGTH } from './lines.js';
import { parseGameLine, type ActionLine, type GameLine } from './parser.js';
import type { Words } from './words.js';

/** These limits keep the cache's memory constant, however long the log is. */
const MAX_CACHED_LINES = 8192;
const MAX_CACHED_LINE_LENGTH = 200;

/** Returns a parser for the lines of one game that come after its opening card. */
export function createFastParser(players: Words): (line: string) => GameLine {
  // Even a long game has few different moves, so each of them is parsed only once.
  const cache = new Map<string, GameLine>();

  return (line) => {
    const hand = parsePlainHand(line, players);
    if (hand) return hand;
    if (line.length > MAX_CACHED_LINE_LENGTH) return parseGameLine(line, players);

    const cached = cache.get(line);
    if (cached) return cached;
    if (cache.size === MAX_CACHED_LINES) cache.clear();
    const key = copyString(line);
    const parsed = parseGameLine(key, players);
    cache.set(key, parsed);
    return parsed;
  };
}

/**
 * Maps a card's text to the deck's own copy of that string. A string that was cut from a line would
 * keep the whole line in memory.
 */
const HELD_CARDS = new Map<string, HeldCard>(DECK.map((card) => [card, card]));
const HAND_PREFIX = 'hand ';

/**
 * Almost every `hand` line is different, so a cache does not help. This reads one that is written
 * exactly as a program writes it, such as `hand Ada 7 red, joker`. For any other line it gives
 * undefined.
 */
export function parsePlainHand(text: string, players: Words): ActionLine | undefined {
  if (!text.startsWith(HAND_PREFIX) || text.length > MAX_LINE_LENGTH) return undefined;
  const nameEnd = text.indexOf(' ', HAND_PREFIX.length);
  if (nameEnd < 0) return undefined;
  const seat = players.indexOf(text.slice(HAND_PREFIX.length, nameEnd));
  const cardTexts = text.slice(nameEnd + 1).split(', ');
  const cards = cardTexts.map((card) => HELD_CARDS.get(card));
  if (seat < 0 || !cards.every((card) => card !== undefined)) return undefined;
  return { kind: 'action', text, action: { kind: 'hand', player: players[seat]!, cards }, seat };
}

const CARDS = new Map(ALL_CARDS.map((card) => [formatCard(card), card]));

/**
 * Reads a card, a draw or a pass that is written exactly as a view lists it, such as `7 red Ada`.
 * For any other text it gives undefined.
 */
export function parsePlainAction(text: string, players: Words): Action | undefined {
  const nameStart = text.lastIndexOf(' ') + 1;
  const player = players[players.indexOf(text.slice(nameStart))];
  if (nameStart === 0 || player === undefined) return undefined;
  const beforeName = text.slice(0, nameStart - 1);
  if (beforeName === 'draw' || beforeName === 'pass') return { kind: beforeName, player };
  const card = CARDS.get(beforeName);
  return card && { kind: 'play', player, card };
}
