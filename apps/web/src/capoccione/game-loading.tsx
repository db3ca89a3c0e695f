import type { VNode } from 'preact';
import { ErrorNotice } from '../notice.js';

/** The placeholder for a game that is loading, or that failed to load. */
export function GameLoading({ error, onRetry }: { error: string; onRetry(): void }): VNode {
  return (
    <section class="panel">
      <h1>{error ? 'This game did not open' : 'Opening the game…'}</h1>
      <ErrorNotice text={error} />
      {error && (
        <div class="actions">
          <button type="button" onClick={onRetry}>
            Try again
          </button>
          <a class="button primary" href="#/capoccione">
            New game
          </a>
        </div>
      )}
    </section>
  );
}
