import type { GameView } from '@arbitro/domain-capoccione';
import { averageBets, type Review, type ReviewedBet } from '@arbitro/domain-capoccione/coach';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useRequest } from '../use-request.js';
import { plural } from '../text.js';
import { api, play } from './api.js';
import { wordsForLuck } from './luck.js';
import { Pegs } from './pegs.js';
import { remember } from './record.js';
import { RequestInView } from './request-in-view.js';

const total = ({ bets }: Review, key: 'betsLost' | 'luck'): number =>
  bets.reduce((sum, bet) => sum + bet[key], 0);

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

function Verdict({
  bet,
  number,
  luck,
  onRetry,
}: {
  bet: ReviewedBet;
  number: number;
  luck: string;
  onRetry(): void;
}): VNode {
  const { nearLimit } = bet;
  const { grade, bestBet } = nearLimit ?? bet;
  const wasBest = grade === 'best';
  const limit = nearLimit ? ', with so few bets left' : '';
  return (
    <li>
      <span class="number">{number}</span>
      <Pegs sequence={bet.sequence} />
      <span class="grade" data-grade={grade}>
        {grade}
      </span>
      <p>
        Bets lost <b>{bet.betsLost.toFixed(2)}</b> · {luck} <b>{signed.format(bet.luck)}</b> bets
        {nearLimit && ', if there were no limit'}
        {bet.ruledOutBy !== null && ` · Could not win after reply ${bet.ruledOutBy}`}
      </p>
      <p class="better">
        {wasBest
          ? `No bet was better${limit}.`
          : [`Best bet${limit} `, <Pegs sequence={bestBet} />]}
      </p>
      {!wasBest && (
        <button type="button" onClick={onRetry}>
          Try again from here <span class="visually-hidden">(bet {number})</span>
        </button>
      )}
    </li>
  );
}

interface Props {
  game: GameView;
  isOwn: boolean;
}

function Summary({ game, isOwn, review }: Props & { review: Review }): VNode {
  const { label, cause, meaning } = wordsForLuck(game);
  const [average, lost, luck] = [
    averageBets(game.mode),
    total(review, 'betsLost'),
    total(review, 'luck'),
  ];
  return (
    <>
      <p class="muted">
        Perfect play takes <b>{average.toFixed(2)}</b> bets on average. {isOwn ? 'Your' : 'Their'}{' '}
        choices added <b>{lost.toFixed(2)}</b>, and {cause} {luck < 0 ? 'added' : 'saved'}{' '}
        <b>{Math.abs(luck).toFixed(2)}</b>
        {game.status === 'won'
          ? `, which makes ${isOwn ? 'your' : 'their'} ${plural(game.bets.length, 'bet')}.`
          : '.'}
      </p>
      <small>
        <b>Bets lost</b> is how many more bets a choice takes on average than the best one.{' '}
        <b>{label}</b> {meaning}
      </small>
    </>
  );
}

export function ReviewPanel({ game, isOwn }: Props): VNode {
  const [review, setReview] = useState<Review>();
  const request = useRequest();
  const load = (): void =>
    void request.run(async () => {
      const loaded = await api.review(game.id);
      remember(game, total(loaded, 'betsLost'));
      setReview(loaded);
    });
  useEffect(load, []);

  return (
    <section class="panel review">
      <h2>The coach's review</h2>
      {review ? (
        <>
          <Summary game={game} isOwn={isOwn} review={review} />
          <Shrinking {...review} />
          <ol class="verdicts" aria-label="Each bet">
            {review.bets.map((bet, i) => (
              <Verdict
                bet={bet}
                number={i + 1}
                luck={wordsForLuck(game).label}
                onRetry={() => request.run(() => api.retry(game.id, i + 1).then(play))}
              />
            ))}
          </ol>
        </>
      ) : request.error ? (
        <button type="button" onClick={load}>
          Try again
        </button>
      ) : (
        <p class="muted">The coach is thinking…</p>
      )}
      <RequestInView request={request} />
    </section>
  );
}
