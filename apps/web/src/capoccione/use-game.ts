import type { GameView } from '@arbitro/domain-capoccione';
import { useEffect, useState } from 'preact/hooks';
import { api, justStarted } from './api.js';

const POLL_MS = 2000;

export interface Followed {
  readonly game: GameView | undefined;
  /** Why it could not be fetched. */
  readonly error: string;
  show(game: GameView): void;
  refresh(): Promise<void>;
}

const progressOf = (game: GameView): number => game.bets.length + Number(game.status !== 'playing');

/** One game on the server. Someone with the same link may play it too. */
export function useGame(id: string, fetched?: GameView): Followed {
  const [game, setGame] = useState(() => fetched ?? justStarted(id));
  const [error, setError] = useState('');

  // Answers may overtake each other.
  function show(next: GameView): void {
    setError('');
    setGame((shown) => (shown && progressOf(shown) >= progressOf(next) ? shown : next));
  }
  const refresh = (): Promise<void> =>
    api.game(id).then(show, ({ message }: Error) => setError(message));

  useEffect(() => {
    if (!game) void refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [id]);
  return { game, error, show, refresh };
}

/** Follows a game that is played elsewhere, until it ends. */
export function usePolling({ game, refresh }: Followed): void {
  useEffect(() => {
    if (game?.status !== 'playing') return;
    const timer = setInterval(() => document.hidden || refresh(), POLL_MS);
    return () => clearInterval(timer);
  }, [game?.status]);
}
