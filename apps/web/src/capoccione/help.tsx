import type { Hint } from '@arbitro/domain-capoccione/coach';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../words.js';
import { Pegs } from './pegs.js';
import type { Play } from './use-game.js';

const outlook = ({ possible, expectedBets }: Hint): string =>
  possible === 1
    ? 'The only secret still possible.'
    : `${plural(possible, 'secret')} still possible; ${expectedBets.toFixed(2)} bets to go on average.`;

/** For a player who is stuck: a hint, or the way out. */
export function Help({ play, onUse }: { play: Play; onUse(sequence: string): void }): VNode {
  const [isAsking, setIsAsking] = useState(false);
  const { hint, game } = play;
  return (
    <>
      <div class="actions">
        {game?.hints && !isAsking && (
          <button type="button" key="hint" onClick={play.askHint}>
            Hint
          </button>
        )}
        {isAsking && <span>Give up and see the secret?</span>}
        <button type="button" key="toggle" onClick={() => setIsAsking(!isAsking)}>
          {isAsking ? 'No, play on' : 'Give up'}
        </button>
        {isAsking && (
          <button type="button" key="confirm" class="danger" onClick={play.surrender}>
            Yes, give up
          </button>
        )}
      </div>
      <div aria-live="polite">
        {hint && (
          <div class="tip hint">
            <strong>Best bet</strong>
            <Pegs sequence={hint.bet} />
            <button type="button" onClick={() => onUse(hint.bet)}>
              Use it
            </button>
            <span>{outlook(hint)}</span>
          </div>
        )}
      </div>
    </>
  );
}
