import type { GameView } from '@arbitro/domain-capoccione';
import { averageBets, type Review } from '@arbitro/domain-capoccione/coach';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { capitalise, plural } from '../text.js';
import { useIsMounted } from '../use-is-mounted.js';
import { useRequest } from '../use-request.js';
import { BetReview } from './bet-review.js';
import { updateHistory } from './game-history.js';
import { gamesApi } from './games-api.js';
import { luckWordingFor } from './luck-wording.js';
import { openNewGame } from './new-game.js';
import { movesOfOthers } from './own-moves.js';
import { RequestStatusInView } from './request-status-in-view.js';

const totalOf = ({ bets }: Review, figure: 'betsLost' | 'luck'): number =>
  bets.reduce((sum, bet) => sum + bet[figure], 0);

/**
 * One circle for the start, and one for each bet. Its area shows how many secrets were possible.
 */
function PossibleSecretsChart({ review: { bets } }: { review: Review }): VNode {
  const atStart = bets[0]!.possibleBefore;
  const counts = [atStart, ...bets.map((bet) => bet.possibleAfter)];
  return (
    <figure class="possible-secrets">
      <figcaption>Secrets still possible</figcaption>
      <ol>
        {counts.map((count, i) => (
          <li>
            <span class="disc" style={{ '--relative-size': Math.sqrt(count / atStart) }} />
            <strong>{count.toLocaleString('en')}</strong>
            <small>{i === 0 ? 'start' : `bet ${i}`}</small>
          </li>
        ))}
      </ol>
    </figure>
  );
}

interface Props {
  game: GameView;
  /** False when the user is watching someone else's game. */
  isOwn: boolean;
}

/** Says who made the bets, as in "your choices". */
function ownerOfBets({ game, isOwn }: Props): string {
  if (!isOwn) return 'their';
  return movesOfOthers(game).rows.size > 0 ? "the players'" : 'your';
}

function Summary({ game, isOwn, review }: Props & { review: Review }): VNode {
  const { label, cause, explanation } = luckWordingFor(game);
  const owner = ownerOfBets({ game, isOwn });
  const average = review.averageBets ?? averageBets(game.mode);
  const hasEstimates = review.bets.some(({ isEstimate }) => isEstimate);
  const betsLost = totalOf(review, 'betsLost');
  const luck = totalOf(review, 'luck');
  return (
    <>
      <p class="muted">
        {hasEstimates ? 'The coach takes about' : 'Perfect play takes'} <b>{average.toFixed(2)}</b>{' '}
        bets on average. {capitalise(owner)} choices added <b>{betsLost.toFixed(2)}</b>, and {cause}{' '}
        {luck < 0 ? 'added' : 'saved'} <b>{Math.abs(luck).toFixed(2)}</b>
        {game.status === 'won' && `, which makes ${owner} ${plural(game.bets.length, 'bet')}`}.
      </p>
      {hasEstimates && (
        <p class="tip">
          This board is too large to search exactly, so these figures and some grades are estimates.
          The counts of secrets are exact.
        </p>
      )}
      <small>
        <b>Bets lost</b> is how many more bets a choice takes on average than the best one.{' '}
        <b>{label}</b> {explanation}
      </small>
    </>
  );
}

/** The coach's review of a finished game. */
export function ReviewPanel({ game, isOwn }: Props): VNode {
  const [review, setReview] = useState<Review>();
  const request = useRequest();
  const isMounted = useIsMounted();
  function load(): void {
    void request.run(async () => {
      const loaded = await gamesApi.review(game.id);
      updateHistory(game, totalOf(loaded, 'betsLost'));
      setReview(loaded);
    });
  }
  function retryFrom(betNumber: number): void {
    void request.run(async () => {
      const newGame = await gamesApi.retry(game.id, betNumber);
      if (isMounted()) openNewGame(newGame);
    });
  }
  useEffect(load, []);

  return (
    <section class="panel review">
      <h2>The coach's review</h2>
      {review && (
        <>
          <Summary game={game} isOwn={isOwn} review={review} />
          <PossibleSecretsChart review={review} />
          <ol class="bet-reviews" aria-label="Each bet">
            {review.bets.map((bet, i) => (
              <BetReview
                bet={bet}
                number={i + 1}
                luckLabel={luckWordingFor(game).label}
                onRetry={() => retryFrom(i + 1)}
              />
            ))}
          </ol>
        </>
      )}
      {!review && !request.error && <p class="muted">The coach is thinking…</p>}
      {!review && request.error && (
        <button type="button" onClick={load}>
          Try again
        </button>
      )}
      <RequestStatusInView request={request} />
    </section>
  );
}
