import type { GameView } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ApiError } from '../http.js';
import { RequestStatus } from '../notice.js';
import { useRequest } from '../use-request.js';
import { dayBefore, today } from './dates.js';
import { GameLoading } from './game-loading.js';
import { GameScreen } from './game-screen.js';
import { gamesApi } from './games-api.js';
import { loadPendingBets } from './pending-bets.js';
import { attemptOn, isPuzzleFinished, recordPuzzleStart } from './puzzle-history.js';
import { ScreenLayout } from './screen-layout.js';

/** Returns this browser's game of that day's puzzle, if it has one and the server still has it. */
async function findGameOn(date: string): Promise<GameView | undefined> {
  const id = attemptOn(date)?.id;
  try {
    return id ? await gamesApi.get(id) : undefined;
  } catch (error) {
    if ((error as ApiError).code === 'game-not-found') return undefined;
    throw error;
  }
}

/** Resumes this browser's game of today's puzzle. It starts one if the server has none. */
async function loadTodaysGame(): Promise<GameView> {
  const date = today();
  const knownId = attemptOn(date)?.id;
  const knownGame = await findGameOn(date);
  if (knownGame) return knownGame;
  const game = await gamesApi.start({ daily: date });
  const wasStartedInAnotherTab = attemptOn(date)?.id !== knownId;
  if (wasStartedInAnotherTab) return loadTodaysGame();
  recordPuzzleStart(date, game.id);
  return game;
}

const isHalfPlayed = ({ id, status, bets }: GameView): boolean =>
  status === 'playing' && bets.length + loadPendingBets(id).length > 0;

/** A half-played puzzle stays after midnight, until the player finishes it or starts the new one. */
async function loadCurrentGame(): Promise<GameView> {
  const yesterday = dayBefore(today());
  const isDoneWithYesterday = attemptOn(today()) !== undefined || isPuzzleFinished(yesterday);
  const oldGame = isDoneWithYesterday ? undefined : await findGameOn(yesterday);
  return oldGame && isHalfPlayed(oldGame) ? oldGame : loadTodaysGame();
}

/** Today's puzzle. The URL holds no game id, so a friend who gets it plays a game of their own. */
export function DailyScreen(): VNode {
  const [game, setGame] = useState<GameView>();
  const request = useRequest();
  function show(load: () => Promise<GameView>): void {
    void request.run(() => load().then(setGame));
  }
  useEffect(() => show(loadCurrentGame), []);

  if (!game)
    return (
      <ScreenLayout>
        <GameLoading error={request.error} onRetry={() => show(loadCurrentGame)} />
      </ScreenLayout>
    );
  return (
    <>
      {game.daily !== today() && (
        <div class="tip new-day">
          <p>A new day has begun. This is still your puzzle of {game.daily}.</p>
          <button type="button" onClick={() => show(loadTodaysGame)}>
            Play today's puzzle
          </button>
          <RequestStatus request={request} />
        </div>
      )}
      <GameScreen key={game.id} id={game.id} initialGame={game} />
    </>
  );
}
