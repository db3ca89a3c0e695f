import { formatResult, lastReply, type GameView } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CopyButton } from '../copy-button.js';
import { plural } from '../text.js';
import { rememberSetupOf } from './last-setup.js';
import { Pegs } from './pegs.js';
import { PuzzleStats } from './puzzle-stats.js';

interface Props {
  game: GameView;
  wasEndedByOther: boolean;
}

function Outcome({ game, wasEndedByOther }: Props): VNode {
  const { status, bets, secret } = game;
  const who = wasEndedByOther ? 'Someone else' : 'You';
  if (status === 'won')
    return (
      <p>
        {who} found it in {plural(bets.length, 'bet')}.
      </p>
    );
  const lastMove = status === 'lost' ? 'made the last bet' : 'gave up';
  return (
    <p>
      {wasEndedByOther && `${who} ${lastMove}. `}The secret was <Pegs sequence={secret!} />
    </p>
  );
}

/** The result, which replaces the keypad when the game is over. */
export function GameResult({ game, wasEndedByOther }: Props): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const resultField = useRef<HTMLTextAreaElement>(null);
  // The keypad had the focus and is now gone, so the heading takes the focus.
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class="game-result" data-status={game.status}>
      <h2 lang="it" ref={heading} tabIndex={-1}>
        {/* The secret keeps the order of its pegs, even in a script that runs from right to left. */}
        <bdo dir="ltr">{lastReply(game)}</bdo>
      </h2>
      <Outcome game={game} wasEndedByOther={wasEndedByOther} />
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
      <a class="button primary" href="#/capoccione" onClick={() => rememberSetupOf(game)}>
        Play again
      </a>
    </div>
  );
}
