import { formatResult, lastReply, type GameView } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CopyButton } from '../copy-button.js';
import { plural } from '../text.js';
import { Pegs } from './pegs.js';
import { PuzzleStats } from './puzzle-stats.js';

/** The result, which replaces the keypad when the game is over. */
export function GameResult({ game }: { game: GameView }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const resultField = useRef<HTMLTextAreaElement>(null);
  // The keypad had the focus and is now gone, so the heading takes the focus.
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class="game-result" data-status={game.status}>
      <h2 lang="it" ref={heading} tabIndex={-1}>
        {lastReply(game)}
      </h2>
      {game.status === 'won' ? (
        <p>You found it in {plural(game.bets.length, 'bet')}.</p>
      ) : (
        <p>
          The secret was <Pegs sequence={game.secret!} />
        </p>
      )}
      {game.daily && (
        <>
          <textarea
            ref={resultField}
            readOnly
            rows={game.bets.length + 1}
            aria-label="Your result"
            value={formatResult(game)}
          />
          <CopyButton field={resultField}>Copy the result</CopyButton>
          <PuzzleStats />
        </>
      )}
      <a class="button primary" href="#/capoccione">
        Play again
      </a>
    </div>
  );
}
