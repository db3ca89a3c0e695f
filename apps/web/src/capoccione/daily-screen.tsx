import type { GameView } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ApiError } from '../http.js';
import { useRequest } from '../use-request.js';
import { api } from './api.js';
import { GameScreen } from './game-screen.js';
import { Opening } from './opening.js';
import { beginPuzzle, puzzleOf, today } from './record.js';

/** Today's game: the one that was begun, unless the server has lost it. */
async function todaysGame(): Promise<GameView> {
  const daily = today();
  const begun = puzzleOf(daily)?.id;
  try {
    if (begun) return await api.game(begun);
  } catch (error) {
    if ((error as ApiError).code !== 'game-not-found') throw error;
  }
  const game = await api.start({ daily });
  // Another tab may have been quicker.
  if (puzzleOf(daily)?.id !== begun) return todaysGame();
  beginPuzzle(daily, game.id);
  return game;
}

/** The address never holds the game's id, so whoever is sent it gets an attempt of their own. */
export function DailyScreen(): VNode {
  const [game, setGame] = useState<GameView>();
  const { error, run } = useRequest();
  const open = (): void => void run(() => todaysGame().then(setGame));
  useEffect(open, []);
  return game ? (
    <GameScreen id={game.id} fetched={game} />
  ) : (
    <div class="capoccione">
      <Opening error={error} onRetry={open} />
    </div>
  );
}
