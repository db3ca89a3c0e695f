import { lastReply, type GameView } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { RequestState } from '../notice.js';
import { kept } from '../storage.js';
import { plural } from '../words.js';
import { Board } from './board.js';
import { Ending } from './ending.js';
import { Help } from './help.js';
import { HowToPlay } from './how-to-play.js';
import { Keypad } from './keypad.js';
import { Opening } from './opening.js';
import { spoken } from './pegs.js';
import { remember, titleOf } from './record.js';
import { ReviewPanel } from './review.js';
import { useBets } from './use-bets.js';
import { useGame, type Followed } from './use-game.js';

/** The latest draft, which outlives a visit to another screen. */
const lastDraft = kept(
  'arbitro.draft.1',
  { id: '', draft: '' },
  ({ id, draft }) => ({ id, draft }),
  'sessionStorage',
);

const betsLeft = (game: GameView): string =>
  game.betsLeft === null ? 'No limit on bets' : `${plural(game.betsLeft, 'bet')} left`;

function announcement(game: GameView): string {
  const bet = game.bets.at(-1);
  if (game.secret) return `${lastReply(game)} The secret was ${spoken(game.secret)}.`;
  return bet
    ? `Bet ${game.bets.length}: ${bet.reply.trim() || 'no marks'}. ${betsLeft(game)}.`
    : '';
}

function Playing({ game, followed }: { game: GameView; followed: Followed }): VNode {
  const [draft, setDraft] = useState(() =>
    lastDraft.get().id === game.id ? lastDraft.get().draft : '',
  );
  const { waiting, request, place } = useBets(game, followed);
  const submitButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => void lastDraft.set({ id: game.id, draft }), [draft]);
  useLayoutEffect(
    () => submitButton.current?.scrollIntoView({ block: 'nearest' }),
    [game, waiting.length],
  );

  function compose(sequence: string): void {
    setDraft(sequence);
    submitButton.current?.focus();
  }
  function bet(): void {
    place(draft);
    setDraft('');
  }

  return (
    <section class="panel game">
      <header>
        <h1>{titleOf(game)}</h1>
        {game.status === 'playing' && <span class="badge">{betsLeft(game)}</span>}
      </header>
      <Board game={game} own={{ waiting, draft, onReuse: compose }} />
      <p role="status" class="visually-hidden">
        {announcement(game)}
      </p>
      <RequestState request={request} />
      {request.error && (
        <button type="button" onClick={request.forget}>
          Try again
        </button>
      )}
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
          <Help game={game} followed={followed} onUse={compose} />
        </>
      ) : (
        <Ending game={game} />
      )}
    </section>
  );
}

export function GameScreen({ id }: { id: string }): VNode {
  const followed = useGame(id);
  const { game, error, refresh } = followed;
  // Before the ending is drawn, since that shows the record.
  useMemo(() => game && remember(game), [game]);
  return (
    <div class="capoccione">
      {game ? (
        <Playing game={game} followed={followed} />
      ) : (
        <Opening error={error} onRetry={refresh} />
      )}
      {game?.secret && game.bets.length > 0 ? <ReviewPanel game={game} /> : <HowToPlay />}
    </div>
  );
}
