// The bets that have no reply yet. The browser keeps them, so that a reload loses none.
import type { GameView } from '@arbitro/domain-capoccione';
import { randomId } from '../random-id.js';
import { storedValue } from '../storage.js';

const MAX_GAMES = 30;

/** A bet keeps its key until it is on the board, so that sending it again cannot use a second. */
export interface Unanswered {
  readonly sequence: string;
  readonly key: string;
  /** The row that it is meant for. */
  readonly index: number;
}

const stored = storedValue<{ id: string; bets: readonly Unanswered[] }[]>({
  key: 'arbitro.unanswered.1',
  fallback: [],
  validate: (games) => games.filter(({ bets }) => Array.isArray(bets)),
});

export const unansweredIn = ({ id }: GameView): readonly Unanswered[] =>
  stored.get().find((game) => game.id === id)?.bets ?? [];

export function keepUnanswered({ id }: GameView, bets: readonly Unanswered[]): void {
  const others = stored.get().filter((game) => game.id !== id);
  stored.set(bets.length > 0 ? [{ id, bets }, ...others].slice(0, MAX_GAMES) : others);
}

/** Those that are not on the board yet, and for which the game still has a row. */
export const stillWaiting = (game: GameView, bets: readonly Unanswered[]): Unanswered[] =>
  bets
    .filter(({ sequence, index }) => game.bets[index]?.sequence !== sequence)
    .slice(0, game.status === 'playing' ? (game.betsLeft ?? Infinity) : 0);

export const nextBet = (
  game: GameView,
  waiting: readonly Unanswered[],
  sequence: string,
): Unanswered => ({
  sequence,
  key: randomId(),
  index: game.bets.length + waiting.length,
});
