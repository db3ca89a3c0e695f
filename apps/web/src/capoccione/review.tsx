import type { Review, ReviewedBet } from '@arbitro/domain-capoccione/coach';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Notice } from '../notice.js';
import { plural } from '../words.js';
import { api } from './api.js';
import { Pegs } from './pegs.js';

const signed = new Intl.NumberFormat('en', {
  signDisplay: 'exceptZero',
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

/** Circles whose areas are the secrets still possible, before the game and after each bet. */
function Shrinking({ bets }: Review): VNode {
  const counts = [bets[0]!.possibleBefore, ...bets.map((bet) => bet.possibleAfter)];
  return (
    <figure class="shrinking">
      <figcaption>Secrets still possible</figcaption>
      <ol>
        {counts.map((count, i) => (
          <li>
            <span class="disc" style={{ '--size': Math.sqrt(count / counts[0]!) }} />
            <strong>{count.toLocaleString('en')}</strong>
            <small>{i === 0 ? 'start' : `bet ${i}`}</small>
          </li>
        ))}
      </ol>
    </figure>
  );
}

function Verdict({ bet, number }: { bet: ReviewedBet; number: number }): VNode {
  return (
    <li>
      <span class="number">{number}</span>
      <Pegs sequence={bet.sequence} />
      <span class="grade" data-grade={bet.grade}>
        {bet.grade}
      </span>
      <p>
        Bets lost <b>{bet.betsLost.toFixed(2)}</b> · Luck <b>{signed.format(bet.luck)}</b>
        {bet.ruledOutBy !== null && ` · Could not win after reply ${bet.ruledOutBy}`}
      </p>
      <p class="better">
        {bet.grade === 'best'
          ? 'No bet was better.'
          : ['Best bet ', <Pegs sequence={bet.bestBet} />]}
      </p>
    </li>
  );
}

function Findings({ bets }: Review): VNode {
  const total = (key: 'betsLost' | 'luck'): number => bets.reduce((sum, bet) => sum + bet[key], 0);
  return (
    <>
      <p class="muted">
        Over {plural(bets.length, 'bet')}, your choices cost <b>{total('betsLost').toFixed(2)}</b>{' '}
        against perfect play, and luck {total('luck') < 0 ? 'cost' : 'saved'} you{' '}
        <b>{Math.abs(total('luck')).toFixed(2)}</b>.
      </p>
      <Shrinking bets={bets} />
      <ol class="verdicts" aria-label="Each bet">
        {bets.map((bet, i) => (
          <Verdict bet={bet} number={i + 1} />
        ))}
      </ol>
    </>
  );
}

export function ReviewPanel({ id }: { id: string }): VNode {
  const [review, setReview] = useState<Review>();
  const [error, setError] = useState('');
  function load(): void {
    setError('');
    api.review(id).then(setReview, ({ message }: Error) => setError(message));
  }
  useEffect(load, [id]);

  return (
    <section class="panel review">
      <h2>The coach's review</h2>
      <Notice text={error} />
      {error && (
        <button type="button" onClick={load}>
          Try again
        </button>
      )}
      {review ? <Findings {...review} /> : !error && <p class="muted">The coach is thinking…</p>}
    </section>
  );
}
