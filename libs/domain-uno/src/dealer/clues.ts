// What anyone can tell of a hand by watching: a player who draws has shown a colour to be missing.
import { COLOURS, isWild, type Card, type Colour } from '../game/card.js';
import { knownCardsAt } from '../game/known-cards.js';
import type { Position } from '../game/position.js';

/**
 * For each seat, and within it each colour: how many of its cards, the newest, may be of that
 * colour. It holds only for a player who draws for want of a card.
 */
export type Clues = number[];

const WIDTH = COLOURS.length;

export const clueAt = (clues: readonly number[], seat: number, colour: number): number =>
  clues[seat * WIDTH + colour]!;

/** Any card may be of any colour. */
export function noClues(table: Position): Clues {
  const clues = new Array<number>(table.players.length * WIDTH);
  for (let i = 0; i < clues.length; i++)
    clues[i] = knownCardsAt(table, Math.floor(i / WIDTH)).length;
  return clues;
}

export function noteLack(clues: Clues, seat: number, colour: Colour): void {
  clues[seat * WIDTH + COLOURS.indexOf(colour)] = 0;
}

export function noteNewCards(clues: Clues, seat: number, count: number): void {
  for (let i = seat * WIDTH; i < (seat + 1) * WIDTH; i++) clues[i]! += count;
}

/** `left` is the size of the hand afterwards. */
export function noteCard(
  clues: Clues,
  seat: number,
  card: Card,
  isNewest: boolean,
  left: number,
): void {
  const first = seat * WIDTH;
  const own = first + COLOURS.indexOf(card.colour);
  // The card was among this many of the newest, and so leaves every count that covers them.
  const among = isNewest || isWild(card) ? 1 : clues[own]!;
  // Whoever lays a colour that they seemed to lack was keeping it back.
  if (among === 0) clues[own] = left;
  for (let i = first; i < first + WIDTH; i++)
    clues[i] = Math.min(among > 0 && clues[i]! >= among ? clues[i]! - 1 : clues[i]!, left);
}
