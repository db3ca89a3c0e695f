import type { GameView } from '@arbitro/domain-capoccione';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ApiError } from '../http.js';
import { randomId } from '../random-id.js';
import { useRequest, type RequestRunner } from '../use-request.js';
import { markAsPlayedHere } from './game-history.js';
import { gamesApi } from './games-api.js';
import { forgetRefusedBet, recordOwnBet } from './own-moves.js';
import { loadPendingBets, savePendingBets, stillPending, type PendingBet } from './pending-bets.js';
import type { RemoteGame } from './use-remote-game.js';

const TOO_LATE = 'Your bet was not counted, because the game was already over.';

interface BetQueue {
  /** The bets that are not on the board yet, in order. */
  readonly pendingBets: readonly string[];
  /** Whether the game has a row for one more bet. */
  readonly hasFreeRow: boolean;
  /** Why the last bet was refused. It is empty if it was not. */
  readonly refusal: string;
  /** The queue pauses while this has an error. Clearing the error sends the first bet again. */
  readonly request: RequestRunner;
  addBet(sequence: string): void;
}

/**
 * Queues bets and sends them one by one, so that a quick player need not wait for a slow server.
 */
export function useBetQueue(game: GameView, remote: RemoteGame): BetQueue {
  const [queue, setQueue] = useState(() => loadPendingBets(game.id));
  const [lastRefusal, setLastRefusal] = useState<{ message: string; forGame: GameView }>();
  const [wasTooLate, setWasTooLate] = useState(false);
  const request = useRequest();
  const pending = stillPending(game, queue);
  const [nextBet] = pending;
  const refuse = (message: string): void => setLastRefusal({ message, forGame: game });

  async function send(bet: PendingBet): Promise<void> {
    recordOwnBet(game, bet);
    try {
      const answer = await gamesApi.bet(game.id, bet.sequence, bet.key);
      remote.update(answer.game);
      setQueue((bets) => bets.filter((other) => other !== bet));
    } catch (error) {
      // The server may have taken the bet, even though no answer arrived.
      void remote.reload();
      const { code, message } = error as ApiError;
      if (code === 'game-over') setWasTooLate(true);
      else if (code === 'too-many-bets') refuse(message);
      else throw error;
      // After these two refusals, it is useless to send any bet again.
      forgetRefusedBet(game, bet);
      setQueue([]);
    }
  }

  function addBet(sequence: string): void {
    markAsPlayedHere(game);
    request.clearError();
    if (pending.some((bet) => bet.sequence === sequence))
      return refuse('That bet is already waiting for its reply. It counts once.');
    setLastRefusal(undefined);
    setQueue([...pending, { sequence, key: randomId(), index: game.bets.length + pending.length }]);
  }

  useLayoutEffect(() => savePendingBets(game.id, pending), [nextBet, pending.length]);
  // An error is about the first bet in the queue, so it goes away when that bet does.
  useLayoutEffect(request.clearError, [nextBet]);
  useLayoutEffect(() => {
    if (nextBet && !request.isBusy && !request.error) void request.run(() => send(nextBet));
  }, [nextBet, request.isBusy, request.error]);

  const currentRefusal = lastRefusal?.forGame === game ? lastRefusal.message : '';
  return {
    pendingBets: pending.map(({ sequence }) => sequence),
    hasFreeRow: pending.length < (game.betsLeft ?? Infinity),
    refusal: wasTooLate ? TOO_LATE : currentRefusal,
    request,
    addBet,
  };
}
