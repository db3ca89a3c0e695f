import { lastReply, type GameView } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { storedValue } from '../storage.js';
import { plural } from '../text.js';
import { Board } from './board.js';
import { Ending } from './ending.js';
import { Help } from './help.js';
import { Keypad } from './keypad.js';
import { spoken } from './pegs.js';
import { titleOf } from './record.js';
import { RequestInView } from './request-in-view.js';
import { useBets } from './use-bets.js';
import type { Followed } from './use-game.js';

/** The latest draft, which outlives a visit to another screen. */
const lastDraft = storedValue({
  key: 'arbitro.draft.1',
  fallback: { id: '', draft: '' },
  validate: ({ id, draft }) => ({ id, draft }),
  storage: 'sessionStorage',
});

const betsLeft = (game: GameView): string =>
  game.betsLeft === null ? 'No limit on bets' : `${plural(game.betsLeft, 'bet')} left`;

function announcement(game: GameView): string {
  const bet = game.bets.at(-1);
  if (game.secret) return `${lastReply(game)} The secret was ${spoken(game.secret)}.`;
  return bet
    ? `Bet ${game.bets.length}: ${bet.reply.trim() || 'no marks'}. ${betsLeft(game)}.`
    : '';
}

export function Playing({ game, followed }: { game: GameView; followed: Followed }): VNode {
  const [draft, setDraft] = useState(() =>
    lastDraft.get().id === game.id ? lastDraft.get().draft : '',
  );
  const { waiting, hasRoom, refusal, request, place } = useBets(game, followed);
  const submitButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => void lastDraft.set({ id: game.id, draft }), [draft]);
  useLayoutEffect(
    () => submitButton.current?.scrollIntoView({ block: 'nearest' }),
    [game, waiting.length, request.error, refusal],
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
      <Board game={game} own={{ waiting, draft: hasRoom ? draft : undefined, onReuse: compose }} />
      <p role="status" class="visually-hidden">
        {announcement(game)}
      </p>
      {game.status === 'playing' && game.retriedFrom === game.bets.length + 1 && (
        <p class="tip">The secret is new: it is drawn again from all that fit the replies kept.</p>
      )}
      <RequestInView request={request} refusal={refusal} />
      {request.error && (
        <button type="button" onClick={request.clearError}>
          Try again
        </button>
      )}
      {game.status === 'playing' ? (
        <>
          <Keypad
            draft={hasRoom ? draft : ''}
            length={game.length}
            action="Bet"
            submitButton={submitButton}
            onChange={(next) => hasRoom && setDraft(next)}
            onSubmit={bet}
          />
          <Help game={game} followed={followed} isWaiting={waiting.length > 0} onUse={compose} />
        </>
      ) : (
        <Ending game={game} />
      )}
    </section>
  );
}
