import type { GameView } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ApiError } from '../http.js';
import { useRequest } from '../use-request.js';
import { today } from './dates.js';
import { GameLoading } from './game-loading.js';
import { GameScreen } from './game-screen.js';
import { gamesApi } from './games-api.js';
import { attemptOn, recordPuzzleStart } from './puzzle-history.js';

/** Resumes this browser's game of today's puzzle. It starts one if the server has none. */
async function loadTodaysGame(): Promise<GameView> {
  const date = today();
  const knownId = attemptOn(date)?.id;
  try {
    if (knownId) return await gamesApi.get(knownId);
  } catch (error) {
    if ((error as ApiError).code !== 'game-not-found') throw error;
  }
  const game = await gamesApi.start({ daily: date });
  const wasStartedInAnotherTab = attemptOn(date)?.id !== knownId;
  if (wasStartedInAnotherTab) return loadTodaysGame();
  recordPuzzleStart(date, game.id);
  return game;
}

/** Today's puzzle. The URL holds no game id, so a friend who gets it plays a game of their own. */
export function DailyScreen(): VNode {
  const [game, setGame] = useState<GameView>();
  const request = useRequest();
  function load(): void {
    void request.run(() => loadTodaysGame().then(setGame));
  }
  useEffect(load, []);

  if (game) return <GameScreen id={game.id} initialGame={game} />;
  return (
    <div class="capoccione">
      <GameLoading error={request.error} onRetry={load} />
    </div>
  );
}
