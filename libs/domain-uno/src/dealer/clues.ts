// What everyone can tell about a hand by watching the game. A player who draws probably has no card
// of the top card's colour, so only the cards that they receive later can have that colour.
import type { Action } from '../game/action.js';
import { COLOURS, isWild, type Card } from '../game/card.js';
import { handSizeAt, hasJustDrawn } from '../game/position-queries.js';
import type { Position } from '../game/position.js';

/**
 * One number for each seat and colour, seat by seat. The number 2 means that only the seat's two
 * newest cards may have that colour. A clue can be wrong if a player draws although a card fits.
 */
export type Clues = number[];

const indexOf = (seat: number, colourIndex: number): number => seat * COLOURS.length + colourIndex;

/** `colourIndex` is the colour's place in `COLOURS`. */
export const clueAt = (clues: readonly number[], seat: number, colourIndex: number): number =>
  clues[indexOf(seat, colourIndex)]!;

/** With no clues, any card in any hand may have any colour. */
export function noClues(table: Position): Clues {
  const clues = new Array<number>(table.players.length * COLOURS.length).fill(0);
  table.known.forEach((hand, seat) => noteNewCards(clues, seat, hand.length));
  return clues;
}

export function noteNewCards(clues: Clues, seat: number, count: number): void {
  for (let colour = 0; colour < COLOURS.length; colour++) clues[indexOf(seat, colour)]! += count;
}

/** Notes what an action shows about its player's hand. Call this before the action is applied. */
export function noteAction(clues: Clues, table: Position, seat: number, action: Action): void {
  if (action.kind === 'play') return notePlayedCard(clues, table, seat, action.card);
  const drawsOneCard = action.kind === 'draw' && table.penalty === 0;
  const keepsDrawnCard = action.kind === 'pass' && hasJustDrawn(table, seat);
  if (drawsOneCard || keepsDrawnCard) clues[indexOf(seat, COLOURS.indexOf(table.top.colour))] = 0;
}

function notePlayedCard(clues: Clues, table: Position, seat: number, card: Card): void {
  const cardsLeft = handSizeAt(table, seat) - 1;
  const colourClueIndex = indexOf(seat, COLOURS.indexOf(card.colour));
  // The played card was one of the player's `depth` newest cards. A wild, or a card that is played
  // right after a draw, is assumed to have been the newest.
  const depth = hasJustDrawn(table, seat) || isWild(card) ? 1 : clues[colourClueIndex]!;
  // The player seemed to have no card of this colour, so that clue was wrong.
  if (depth === 0) clues[colourClueIndex] = cardsLeft;

  // Each clue whose newest cards included the played card now covers one card fewer.
  const end = indexOf(seat + 1, 0);
  for (let index = indexOf(seat, 0); index < end; index++) {
    const count = clues[index]!;
    const includedTheCard = depth > 0 && count >= depth;
    clues[index] = Math.min(includedTheCard ? count - 1 : count, cardsLeft);
  }
}
