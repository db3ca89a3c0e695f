import type { GameView } from '@arbitro/domain-capoccione';
import { useEffect, useState } from 'preact/hooks';
import { gamesApi } from './games-api.js';
import { takeNewGame } from './new-game.js';

const POLL_INTERVAL_MS = 2000;

/** The page's copy of a game that is on the server. */
export interface RemoteGame {
  readonly game: GameView | undefined;
  /** Why the game could not be fetched. It is empty if nothing failed. */
  readonly error: string;
  /** Takes a view from the server. Answers can arrive out of order, so an older one is ignored. */
  update(game: GameView): void;
  reload(): Promise<void>;
}

/** The number rises with each bet, and again when the game ends. */
const progressOf = ({ bets, status }: GameView): number =>
  status === 'playing' ? bets.length : bets.length + 1;

/**
 * Loads a game. Someone else may play by the same link, so it reloads when the window gets focus.
 */
export function useRemoteGame(id: string, initialGame?: GameView): RemoteGame {
  const [game, setGame] = useState(() => initialGame ?? takeNewGame(id));
  const [error, setError] = useState('');

  function update(next: GameView): void {
    setError('');
    setGame((current) => (current && progressOf(current) >= progressOf(next) ? current : next));
  }
  const reload = (): Promise<void> =>
    gamesApi.get(id).then(update, ({ message }: Error) => setError(message));

  useEffect(() => {
    if (!game) void reload();
    addEventListener('focus', reload);
    return () => removeEventListener('focus', reload);
  }, [id]);
  return { game, error, update, reload };
}

/** Keeps reloading a game that may be played on another device, until it ends. */
export function usePolling({ game, reload }: RemoteGame, isEnabled = true): void {
  useEffect(() => {
    if (!isEnabled || game?.status !== 'playing') return;
    const timer = setInterval(() => {
      if (!document.hidden) void reload();
    }, POLL_INTERVAL_MS);
    return () => clearInterval(timer);
  }, [isEnabled, game?.status]);
}
