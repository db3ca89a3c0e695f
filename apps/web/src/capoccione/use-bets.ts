import type { GameView } from '@arbitro/domain-capoccione';
import { useLayoutEffect, useState } from 'preact/hooks';
import { newKey, type ApiError } from '../server.js';
import { useRequest, type Request } from '../use-request.js';
import { api } from './api.js';
import type { Followed } from './use-game.js';

/** A bet keeps its key until it is on the board, so that sending it again cannot use a second. */
interface Unanswered {
  readonly sequence: string;
  readonly key: string;
  /** The row that it is meant for. */
  readonly index: number;
}

interface Bets {
  /** The bets that are not on the board yet, in order. */
  readonly waiting: readonly string[];
  readonly request: Request;
  place(sequence: string): void;
}

/** Sends bets one after another, so that a quick player need not wait for a slow server. */
export function useBets(game: GameView, { show, refresh }: Followed): Bets {
  const [placed, setPlaced] = useState<readonly Unanswered[]>([]);
  const request = useRequest();
  const waiting = placed.filter(
    ({ sequence, index }) => game.status === 'playing' && game.bets[index]?.sequence !== sequence,
  );
  const [next] = waiting;

  async function send(bet: Unanswered): Promise<void> {
    try {
      show((await api.bet(game.id, bet.sequence, bet.key)).game);
      setPlaced((all) => all.filter((each) => each !== bet));
    } catch (error) {
      // It may have counted all the same.
      void refresh();
      if ((error as ApiError).code !== 'game-over') throw error;
      setPlaced([]);
    }
  }
  useLayoutEffect(request.forget, [next]);
  useLayoutEffect(() => {
    if (next && !request.isBusy && !request.error) void request.run(() => send(next));
  }, [next, request.isBusy, request.error]);

  return {
    waiting: waiting.map(({ sequence }) => sequence),
    request,
    place(sequence) {
      setPlaced([
        ...waiting,
        { sequence, key: newKey(), index: game.bets.length + waiting.length },
      ]);
      request.forget();
    },
  };
}
