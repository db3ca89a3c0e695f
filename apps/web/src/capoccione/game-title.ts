import { boardOf, type GameView } from '@arbitro/domain-capoccione';
import { titleOfBoard } from './boards/board-titles.js';

export function titleOf(game: GameView): string {
  const { daily, dodging, retriedFrom } = game;
  const board = titleOfBoard(boardOf(game));
  if (daily) return `Puzzle of ${daily}`;
  if (dodging) return `${board}, dodging`;
  if (retriedFrom) return `${board}, again from bet ${retriedFrom}`;
  return board;
}
