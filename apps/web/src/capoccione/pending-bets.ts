// A pending bet has no reply yet. The browser stores pending bets, so that a reload loses none.
import type { GameView } from '@arbitro/domain-capoccione';
import { storedValue } from '../storage.js';

const MAX_GAMES = 30;

export interface PendingBet {
  readonly sequence: string;
  /** The idempotency key. It never changes, so a bet that is sent twice still counts once. */
  readonly key: string;
  /** The row of the board that the bet is meant for, counted from 0. */
  readonly index: number;
}

const storedGames = storedValue<{ id: string; bets: readonly PendingBet[] }[]>({
  key: 'arbitro.unanswered.1',
  fallback: [],
  validate: (games) => games.filter(({ bets }) => Array.isArray(bets)),
});

export const loadPendingBets = (gameId: string): readonly PendingBet[] =>
  storedGames.get().find(({ id }) => id === gameId)?.bets ?? [];

export function savePendingBets(gameId: string, bets: readonly PendingBet[]): void {
  const otherGames = storedGames.get().filter(({ id }) => id !== gameId);
  if (bets.length === 0) storedGames.set(otherGames);
  else storedGames.set([{ id: gameId, bets }, ...otherGames].slice(0, MAX_GAMES));
}

/**
 * Leaves out the bets that have reached the board, and those for which the game has no row left.
 */
export function stillPending(game: GameView, bets: readonly PendingBet[]): PendingBet[] {
  if (game.status !== 'playing') return [];
  const isOnBoard = ({ sequence, index }: PendingBet): boolean =>
    game.bets[index]?.sequence === sequence;
  return bets.filter((bet) => !isOnBoard(bet)).slice(0, game.betsLeft ?? Infinity);
}
