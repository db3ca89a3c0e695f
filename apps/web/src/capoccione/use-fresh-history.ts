import { useEffect, useState } from 'preact/hooks';
import type { ApiError } from '../http.js';
import { hiddenGames, isUnderWay, markAsGone, playedGames, updateHistory } from './game-history.js';
import { gamesApi } from './games-api.js';

/** The pause between rounds grows with the number of games, to stay far below the rate limit. */
const PAUSE_PER_GAME_MS = 3000;

async function refreshEntry(id: string): Promise<void> {
  try {
    updateHistory(await gamesApi.get(id));
  } catch (error) {
    // After any other failure, the entry stays as it was.
    if ((error as ApiError).code === 'game-not-found') markAsGone(id);
  }
}

const idsOfRunningHiddenGames = (): string[] =>
  hiddenGames()
    .filter(isUnderWay)
    .map(({ id }) => id);

/**
 * Keeps the stored history up to date, and renders the component again when it changes. The game
 * that the player can resume is checked once. Hidden secrets are checked again and again, because
 * friends guess them on other devices.
 */
export function useFreshHistory(): void {
  const [, setRefreshCount] = useState(0);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    let isMounted = true;
    async function refresh(ids: readonly string[]): Promise<void> {
      if (!document.hidden) await Promise.all(ids.map(refreshEntry));
      if (!isMounted) return;
      setRefreshCount((count) => count + 1);
      const pause = idsOfRunningHiddenGames().length * PAUSE_PER_GAME_MS;
      if (pause > 0) timer = setTimeout(() => void refresh(idsOfRunningHiddenGames()), pause);
    }
    const gameToResume = playedGames().find(isUnderWay);
    const hiddenIds = idsOfRunningHiddenGames();
    void refresh(gameToResume ? [gameToResume.id, ...hiddenIds] : hiddenIds);
    return () => {
      isMounted = false;
      clearTimeout(timer);
    };
  }, []);
}
