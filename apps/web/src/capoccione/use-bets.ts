import type { GameView } from '@arbitro/domain-capoccione';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ApiError } from '../http.js';
import { useRequest, type RequestRunner } from '../use-request.js';
import { api } from './api.js';
import { claim } from './record.js';
import {
  keepUnanswered,
  nextBet,
  stillWaiting,
  unansweredIn,
  type Unanswered,
} from './unanswered.js';
import type { Followed } from './use-game.js';

/** Sending these again would change nothing. */
const FINAL_REFUSALS = ['game-over', 'too-many-bets'];

interface Bets {
  /** The bets that are not on the board yet, in order. */
  readonly waiting: readonly string[];
  /** Whether the game has a row for one more. */
  readonly hasRoom: boolean;
  /** Why the last bet was not taken. */
  readonly refusal: string;
  readonly request: RequestRunner;
  place(sequence: string): void;
}

/** Sends bets one after another, so that a quick player need not wait for a slow server. */
export function useBets(game: GameView, { show, refresh }: Followed): Bets {
  const [placed, setPlaced] = useState(() => unansweredIn(game));
  const [refused, setRefused] = useState<{ message: string; at: GameView }>();
  const request = useRequest();
  const waiting = stillWaiting(game, placed);
  const [next] = waiting;
  const refuse = (message: string): void => setRefused({ message, at: game });

  async function send(bet: Unanswered): Promise<void> {
    try {
      show((await api.bet(game.id, bet.sequence, bet.key)).game);
      setPlaced((all) => all.filter((each) => each !== bet));
    } catch (error) {
      // It may have counted all the same.
      void refresh();
      const { code = '', message } = error as ApiError;
      if (!FINAL_REFUSALS.includes(code)) throw error;
      setPlaced([]);
      refuse(message);
    }
  }
  useLayoutEffect(() => keepUnanswered(game, waiting), [next, waiting.length]);
  useLayoutEffect(request.clearError, [next]);
  useLayoutEffect(() => {
    if (next && !request.isBusy && !request.error) void request.run(() => send(next));
  }, [next, request.isBusy, request.error]);

  return {
    waiting: waiting.map(({ sequence }) => sequence),
    hasRoom: waiting.length < (game.betsLeft ?? Infinity),
    refusal: refused?.at === game ? refused.message : '',
    request,
    place(sequence) {
      claim(game);
      request.clearError();
      if (waiting.some((bet) => bet.sequence === sequence))
        return refuse('That bet is already waiting for its reply. It counts once.');
      setRefused(undefined);
      setPlaced([...waiting, nextBet(game, waiting, sequence)]);
    },
  };
}
