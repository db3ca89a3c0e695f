import type { GameView } from '@arbitro/domain-capoccione';
import type { Hint } from '@arbitro/domain-capoccione/coach';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useRequest } from '../use-request.js';
import { plural } from '../text.js';
import { api } from './api.js';
import { Pegs } from './pegs.js';
import { claim } from './record.js';
import { RequestInView } from './request-in-view.js';
import type { Followed } from './use-game.js';

function outlook({ possible, expectedBets, isGamble }: Hint, { betsLeft }: GameView): string {
  if (possible === 1) return 'The only secret still possible.';
  return isGamble
    ? `One of ${possible} secrets still possible. With ${plural(betsLeft!, 'bet')} left, no win is sure.`
    : `${plural(possible, 'secret')} still possible; ${expectedBets.toFixed(2)} bets to go on average.`;
}

interface Props {
  game: GameView;
  followed: Followed;
  /** A bet has no reply yet, so a hint would be for a position that is past. */
  isWaiting: boolean;
  onUse(sequence: string): void;
}

/** For a player who is stuck: a hint, or the way out. */
export function Help({ game, followed: { show, refresh }, isWaiting, onUse }: Props): VNode {
  const [isAsking, setIsAsking] = useState(false);
  const [hinted, setHinted] = useState<{ hint: Hint; at: GameView }>();
  const hint = hinted?.at === game && !isWaiting ? hinted.hint : undefined;
  const request = useRequest();
  const tip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => tip.current?.scrollIntoView({ block: 'nearest' }), [hinted]);
  useLayoutEffect(() => {
    const close = ({ key }: KeyboardEvent): unknown => key === 'Escape' && setIsAsking(false);
    addEventListener('keydown', close);
    return () => removeEventListener('keydown', close);
  }, []);

  // A refusal may mean that someone else has ended the game.
  const ask = (work: () => Promise<void>): void =>
    void request.run(work).then((worked) => (worked ? undefined : refresh()));
  const askHint = (): void =>
    ask(async () => setHinted({ hint: await api.hint(game.id), at: game }));
  function surrender(): void {
    claim(game);
    ask(async () => show((await api.surrender(game.id)).game));
  }
  return (
    <>
      <div class="actions">
        {game.hints && !isAsking && (
          <button type="button" key="hint" disabled={isWaiting} onClick={askHint}>
            Hint
          </button>
        )}
        {isAsking && <span>Give up and see the secret?</span>}
        <button type="button" key="toggle" onClick={() => setIsAsking(!isAsking)}>
          {isAsking ? 'No, play on' : 'Give up'}
        </button>
        {isAsking && (
          <button type="button" key="confirm" class="danger" onClick={surrender}>
            Yes, give up
          </button>
        )}
      </div>
      <RequestInView request={request} />
      <div aria-live="polite">
        {hint && (
          <div class="tip hint" ref={tip}>
            <strong>Best bet</strong>
            <Pegs sequence={hint.bet} />
            <button type="button" onClick={() => onUse(hint.bet)}>
              Use it
            </button>
            <span>{outlook(hint, game)}</span>
          </div>
        )}
      </div>
    </>
  );
}
