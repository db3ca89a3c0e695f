import { lastReply, type GameView } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Notice } from '../notice.js';
import { plural } from '../words.js';
import { Board } from './board.js';
import { Help } from './help.js';
import { HowToPlay } from './how-to-play.js';
import { Keypad } from './keypad.js';
import { spoken } from './pegs.js';
import { ReviewPanel } from './review.js';
import { useGame, type Play } from './use-game.js';

const betsLeft = (game: GameView): string =>
  game.betsLeft === null ? 'No limit on bets' : `${plural(game.betsLeft, 'bet')} left`;

function announcement(game: GameView): string {
  const bet = game.bets.at(-1);
  if (game.secret) return `${lastReply(game)} The secret was ${spoken(game.secret)}.`;
  return bet
    ? `Bet ${game.bets.length}: ${bet.reply.trim() || 'no marks'}. ${betsLeft(game)}.`
    : '';
}

function Ending({ game }: { game: GameView }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // The keypad that had the focus is gone.
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class="ending" data-status={game.status}>
      <h2 lang="it" ref={heading} tabIndex={-1}>
        {lastReply(game)}
      </h2>
      {game.status === 'won' && <p>You found it in {plural(game.bets.length, 'bet')}.</p>}
      {game.status === 'lost' && <p>That was the last bet.</p>}
      <a class="button primary" href="#/capoccione">
        Play again
      </a>
    </div>
  );
}

function Table({ play, game }: { play: Play; game: GameView }): VNode {
  const [draft, setDraft] = useState('');
  const [sent, setSent] = useState('');
  const submitButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => submitButton.current?.scrollIntoView({ block: 'nearest' }), [game]);

  function compose(sequence: string): void {
    setDraft(sequence);
    submitButton.current?.focus();
  }
  // The row is freed at once, so that a quick typist loses no key, and given back if the bet fails.
  async function bet(): Promise<void> {
    if (sent) return;
    setSent(draft);
    setDraft('');
    if (!(await play.bet(draft))) setDraft(draft);
    setSent('');
  }

  return (
    <section class="panel game">
      <header>
        <h1 lang="it">{game.mode}</h1>
        {game.status === 'playing' && <span class="badge">{betsLeft(game)}</span>}
      </header>
      <Board game={game} draft={draft || sent} onReuse={compose} />
      <p role="status" class="visually-hidden">
        {announcement(game)}
      </p>
      <Notice text={play.error} />
      {game.status === 'playing' ? (
        <>
          <Keypad
            draft={draft}
            length={game.length}
            action="Bet"
            submitButton={submitButton}
            onChange={setDraft}
            onSubmit={bet}
          />
          <Help play={play} onUse={compose} />
        </>
      ) : (
        <Ending game={game} />
      )}
    </section>
  );
}

export function GameScreen({ id }: { id: string }): VNode {
  const play = useGame(id);
  const { game, error } = play;
  return (
    <div class="capoccione">
      {game ? (
        <Table play={play} game={game} />
      ) : (
        <section class="panel">
          <h1>{error ? 'This game did not open' : 'Opening the game…'}</h1>
          <Notice text={error} />
          {error && (
            <div class="actions">
              <button type="button" onClick={play.refresh}>
                Try again
              </button>
              <a class="button primary" href="#/capoccione">
                New game
              </a>
            </div>
          )}
        </section>
      )}
      {game?.secret && game.bets.length > 0 ? <ReviewPanel id={id} /> : <HowToPlay />}
    </div>
  );
}
