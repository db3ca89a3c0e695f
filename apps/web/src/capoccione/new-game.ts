// A new game is handed straight to its screen. The screen need not fetch it again, so the player
// can type the first bet at once.
import type { GameView } from '@arbitro/domain-capoccione';
import { goTo } from '../route.js';
import { markAsPlayedHere } from './game-history.js';
import { takeOverMoves } from './own-moves.js';

let newGame: GameView | undefined;

/** Goes to the screen of a game that the server has just created. */
export function openNewGame(game: GameView): void {
  newGame = game;
  markAsPlayedHere(game);
  takeOverMoves(game, { isSolo: true });
  goTo({ screen: 'game', id: game.id });
}

/** Returns the game that `openNewGame` was given, if it has this id. It does so only once. */
export function takeNewGame(id: string): GameView | undefined {
  const game = newGame?.id === id ? newGame : undefined;
  newGame = undefined;
  return game;
}
