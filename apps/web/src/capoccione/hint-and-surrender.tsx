import type { GameView } from '@arbitro/domain-capoccione';
import type { Hint } from '@arbitro/domain-capoccione/coach';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ApiError } from '../http.js';
import { useRequest, type RequestRunner } from '../use-request.js';
import { markAsPlayedHere } from './game-history.js';
import { gamesApi } from './games-api.js';
import { HintBox } from './hint-box.js';
import { forgetRefusedSurrender, recordOwnSurrender } from './own-moves.js';
import { RequestStatusInView } from './request-status-in-view.js';
import type { RemoteGame } from './use-remote-game.js';

interface Props {
  game: GameView;
  remote: RemoteGame;
  /** While a bet waits for its reply, a hint would be out of date, so none is offered. */
  hasPendingBet: boolean;
  onUseHint(sequence: string): void;
}

/** The buttons for a player who is stuck. */
export function HintAndSurrender({ game, remote, hasPendingBet, onUseHint }: Props): VNode {
  // The two requests are separate, so that the player can give up while a hint is on its way.
  const hintRequest = useRequest();
  const surrenderRequest = useRequest();
  const [lastAction, setLastAction] = useState<'hint' | 'surrender'>('hint');
  const [isConfirming, setIsConfirming] = useState(false);
  const [lastHint, setLastHint] = useState<{ hint: Hint; forGame: GameView }>();
  const hint = lastHint?.forGame === game && !hasPendingBet ? lastHint.hint : undefined;

  const hintArea = useRef<HTMLDivElement>(null);
  const giveUpButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (hint) hintArea.current!.scrollIntoView({ block: 'nearest' });
  }, [lastHint]);
  useLayoutEffect(() => {
    if (!isConfirming) return;
    function cancelOnEscape({ key }: KeyboardEvent): void {
      if (key !== 'Escape') return;
      setIsConfirming(false);
      // The focus may be on "Yes, give up", which is about to disappear.
      giveUpButton.current?.focus();
    }
    addEventListener('keydown', cancelOnEscape);
    return () => removeEventListener('keydown', cancelOnEscape);
  }, [isConfirming]);

  /** A request may fail because someone else has ended the game, so a failure reloads the game. */
  async function runOrReload(request: RequestRunner, send: () => Promise<void>): Promise<void> {
    const hasSucceeded = await request.run(send);
    if (!hasSucceeded) await remote.reload();
  }
  function askForHint(): Promise<void> {
    setLastAction('hint');
    return runOrReload(hintRequest, async () => {
      setLastHint({ hint: await gamesApi.hint(game.id), forGame: game });
    });
  }
  function surrender(): Promise<void> {
    markAsPlayedHere(game);
    setLastAction('surrender');
    return runOrReload(surrenderRequest, async () => {
      recordOwnSurrender(game);
      try {
        remote.update((await gamesApi.surrender(game.id)).game);
      } catch (error) {
        if ((error as ApiError).code === 'game-over') forgetRefusedSurrender(game);
        throw error;
      }
    });
  }

  return (
    <>
      <div class="actions">
        {game.hints && !isConfirming && (
          <button type="button" key="hint" disabled={hasPendingBet} onClick={askForHint}>
            Hint
          </button>
        )}
        {isConfirming && <span>Give up and see the secret?</span>}
        <button
          type="button"
          key="toggle"
          ref={giveUpButton}
          onClick={() => setIsConfirming(!isConfirming)}
        >
          {isConfirming ? 'No, play on' : 'Give up'}
        </button>
        {isConfirming && (
          <button type="button" key="confirm" class="danger" onClick={surrender}>
            Yes, give up
          </button>
        )}
      </div>
      <RequestStatusInView request={lastAction === 'hint' ? hintRequest : surrenderRequest} />
      <div aria-live="polite" class="hint-area" ref={hintArea}>
        {hint && <HintBox hint={hint} betsLeft={game.betsLeft} onUse={onUseHint} />}
      </div>
    </>
  );
}
