import type { VNode } from 'preact';
import { ErrorNotice } from '../../notice.js';
import { plural } from '../../text.js';
import type { Solution } from '../games-api.js';
import { HintBox } from '../hint-box.js';
import { Pegs } from '../pegs.js';
import type { Analysis } from './use-analysis.js';

/** The possible secrets are listed if there are no more than this. */
const FEW_SECRETS = 30;

/** A few words for the badge that stays in view above the bets. */
export function summaryOf(analysis: Analysis): string {
  switch (analysis.kind) {
    case 'waiting':
      return 'Thinking…';
    case 'open':
      return `${plural(analysis.solution.possible, 'secret')} left`;
    case 'won':
      return 'Solved';
    case 'conflict':
      return 'No secret fits';
    case 'failed':
      return 'No answer';
  }
}

function SecretList({ solution: { possible, secrets } }: { solution: Solution }): VNode | null {
  if (possible === 1) return null;
  if (possible > FEW_SECRETS)
    return <p class="muted">The secrets are listed here once {FEW_SECRETS} or fewer remain.</p>;
  return (
    <figure class="secret-list">
      <figcaption>The secret is one of these</figcaption>
      <ul>
        {secrets.map((secret) => (
          <li>
            <Pegs sequence={secret} />
          </li>
        ))}
      </ul>
    </figure>
  );
}

interface Props {
  analysis: Analysis;
  onUseHint(sequence: string): void;
  onRetry(): void;
}

/** The coach's advice for the solver's position. */
export function AnalysisPanel({ analysis, onUseHint, onRetry }: Props): VNode {
  return (
    <section class="panel analysis">
      <h2>The coach says</h2>
      {analysis.kind === 'waiting' && <p class="muted">The coach is thinking…</p>}
      <div aria-live="polite">
        {analysis.kind === 'open' && (
          <HintBox hint={analysis.solution} betsLeft={analysis.betsLeft} onUse={onUseHint} />
        )}
        {analysis.kind === 'won' && (
          <p class="tip hint">
            <strong>Solved. The secret is</strong> <Pegs sequence={analysis.secret} />
          </p>
        )}
      </div>
      {analysis.kind === 'open' && <SecretList solution={analysis.solution} />}
      <ErrorNotice text={'message' in analysis ? analysis.message : ''} />
      {analysis.kind === 'conflict' && <p class="muted">Change or remove a marked bet.</p>}
      {analysis.kind === 'failed' && (
        <button type="button" onClick={onRetry}>
          Try again
        </button>
      )}
    </section>
  );
}
