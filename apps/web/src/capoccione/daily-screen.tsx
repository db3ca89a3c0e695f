import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { hrefOf } from '../route.js';
import type { ApiError } from '../server.js';
import { useRequest } from '../use-request.js';
import { api } from './api.js';
import { Opening } from './opening.js';
import { beginPuzzle, puzzleOf, today } from './record.js';

/** The id of today's game: the one that was begun, unless the server has lost it. */
async function todaysGame(): Promise<string> {
  const daily = today();
  const begun = puzzleOf(daily)?.id;
  const isLost = (error: ApiError): boolean => error.code === 'game-not-found';
  if (begun && !(await api.game(begun).then(() => false, isLost))) return begun;
  const { id } = await api.start({ daily });
  // Another tab may have been quicker.
  if (puzzleOf(daily)?.id === begun) beginPuzzle(daily, id);
  return puzzleOf(daily)!.id;
}

/** Leads on to today's puzzle, so that this address can be a bookmark. */
export function DailyScreen(): VNode {
  const { error, run } = useRequest();
  const open = (): void =>
    void run(async () => {
      const id = await todaysGame();
      if (location.hash === hrefOf({ screen: 'daily' }))
        location.replace(hrefOf({ screen: 'game', id }));
    });
  useEffect(open, []);
  return (
    <div class="capoccione">
      <Opening error={error} onRetry={open} />
    </div>
  );
}
