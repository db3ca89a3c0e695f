import type { GameView } from '@arbitro/domain-capoccione';
import type { Hint } from '@arbitro/domain-capoccione/coach';
import { useEffect, useRef, useState } from 'preact/hooks';
import { newKey, type ApiError } from '../server.js';
import { api } from './api.js';

export interface Play {
  readonly game: GameView | undefined;
  readonly hint: Hint | undefined;
  readonly error: string;
  /** Each resolves to whether it worked. */
  refresh(): Promise<boolean>;
  bet(sequence: string): Promise<boolean>;
  surrender(): Promise<boolean>;
  askHint(): Promise<boolean>;
}

const progressOf = (game: GameView): number => game.bets.length + Number(game.status !== 'playing');

/** One game on the server. */
export function useGame(id: string): Play {
  const [game, setGame] = useState<GameView>();
  const [hinted, setHinted] = useState<{ hint: Hint; at: GameView | undefined }>();
  const [error, setError] = useState('');
  // A bet whose answer was lost keeps its key, so that trying again cannot use a second bet.
  const unanswered = useRef<{ sequence: string; key: string } | undefined>(undefined);

  // Answers may overtake each other.
  const show = (next: GameView): void =>
    setGame((shown) => (shown && progressOf(shown) >= progressOf(next) ? shown : next));

  async function attempt(work: () => Promise<void>): Promise<boolean> {
    setError('');
    try {
      await work();
      return true;
    } catch (thrown) {
      const { message, code } = thrown as ApiError;
      if (code === 'game-over') await refresh();
      else setError(message);
      return false;
    }
  }
  const refresh = (): Promise<boolean> => attempt(() => api.game(id).then(show));

  useEffect(() => {
    // Someone with the same link may have played meanwhile.
    const catchUp = (): void => void api.game(id).then(show, () => {});
    void refresh();
    addEventListener('focus', catchUp);
    return () => removeEventListener('focus', catchUp);
  }, [id]);

  return {
    game,
    hint: hinted?.at === game ? hinted?.hint : undefined,
    error,
    refresh,
    bet: (sequence) =>
      attempt(async () => {
        if (unanswered.current?.sequence !== sequence)
          unanswered.current = { sequence, key: newKey() };
        show((await api.bet(id, sequence, unanswered.current.key)).game);
        unanswered.current = undefined;
      }),
    surrender: () => attempt(async () => show((await api.surrender(id)).game)),
    askHint: () => attempt(async () => setHinted({ hint: await api.hint(id), at: game })),
  };
}
