import type { ReviewedBet } from '@arbitro/domain-capoccione/coach';
import type { VNode } from 'preact';
import { Pegs } from './pegs.js';

const signedNumber = new Intl.NumberFormat('en', {
  signDisplay: 'exceptZero',
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

interface Props {
  bet: ReviewedBet;
  number: number;
  luckLabel: string;
  onRetry(): void;
}

/** The coach's opinion of one bet. */
export function BetReview({ bet, number, luckLabel, onRetry }: Props): VNode {
  // If the limit on bets changes which bet is best, the coach adds a grade that allows for it.
  const { nearLimit, isEstimate } = bet;
  const { grade, bestBet } = nearLimit ?? bet;
  const wasBest = grade === 'best';
  const limitNote = nearLimit ? ', with so few bets left' : '';
  const verdict = isEstimate ? 'The coach found no better bet.' : `No bet was better${limitNote}.`;
  const advice = isEstimate ? 'Estimated best bet ' : `Best bet${limitNote} `;
  return (
    <li>
      <span class="number">{number}</span>
      <Pegs sequence={bet.sequence} />
      <span class="grade" data-grade={grade}>
        {grade}
      </span>
      <p>
        {isEstimate && <i>Estimate · </i>}Bets lost <b>{bet.betsLost.toFixed(2)}</b> · {luckLabel}{' '}
        <b>{signedNumber.format(bet.luck)}</b> bets
        {nearLimit && ', if there were no limit'}
        {bet.ruledOutBy !== null && ` · Could not win after reply ${bet.ruledOutBy}`}
      </p>
      <p class="best-bet">
        {wasBest ? verdict : advice}
        {!wasBest && <Pegs sequence={bestBet} />}
      </p>
      {!wasBest && (
        <button type="button" onClick={onRetry}>
          Try again from here <span class="visually-hidden">(bet {number})</span>
        </button>
      )}
    </li>
  );
}
