import type { Hint } from '@arbitro/domain-capoccione/coach';
import type { VNode } from 'preact';
import { plural } from '../text.js';
import { Pegs } from './pegs.js';

function describeChances(hint: Hint, betsLeft: number | null): string {
  const { possible, expectedBets, isGamble, isEstimate } = hint;
  const secrets = `${plural(possible, 'secret')} still possible`;
  if (possible === 1) return 'The only secret still possible.';
  if (isGamble) return `One of ${secrets}. With ${plural(betsLeft!, 'bet')} left, no win is sure.`;
  if (isEstimate)
    return `${secrets}; about ${expectedBets.toFixed(1)} bets to go. This is an estimate: there are too many to search exactly.`;
  return `${secrets}; ${expectedBets.toFixed(2)} bets to go on average.`;
}

interface Props {
  hint: Hint;
  betsLeft: number | null;
  onUse(sequence: string): void;
}

/** The coach's advice for the next bet. */
export function HintBox({ hint, betsLeft, onUse }: Props): VNode {
  return (
    <div class="tip hint">
      <strong>{hint.isEstimate ? 'Estimated best bet' : 'Best bet'}</strong>
      <Pegs sequence={hint.bet} />
      <button type="button" onClick={() => onUse(hint.bet)}>
        Use it
      </button>
      <span>{describeChances(hint, betsLeft)}</span>
    </div>
  );
}
