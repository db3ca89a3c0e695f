import { formatResult, lastReply, type GameView } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CopyButton } from '../copy-button.js';
import { plural } from '../text.js';
import { Pegs } from './pegs.js';
import { PuzzleRecord } from './record-panel.js';

export function Ending({ game }: { game: GameView }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const result = useRef<HTMLTextAreaElement>(null);
  // The keypad that had the focus is gone.
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class="ending" data-status={game.status}>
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
            ref={result}
            readOnly
            rows={game.bets.length + 1}
            aria-label="Your result"
            value={formatResult(game)}
          />
          <CopyButton field={result}>Copy the result</CopyButton>
          <PuzzleRecord />
        </>
      )}
      <a class="button primary" href="#/capoccione">
        Play again
      </a>
    </div>
  );
}
