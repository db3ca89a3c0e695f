import { boardOf, lastReply, type GameView } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { storedValue } from '../storage.js';
import { plural } from '../text.js';
import { BetRows } from './bet-rows.js';
import { colourNamesOf } from './boards/colours.js';
import { Legend } from './boards/legend.js';
import { updateHistory } from './game-history.js';
import { GameResult } from './game-result.js';
import { titleOf } from './game-title.js';
import { HintAndSurrender } from './hint-and-surrender.js';
import { Keypad } from './keypad.js';
import { isSoloGame, movesOfOthers } from './own-moves.js';
import { RequestStatusInView } from './request-status-in-view.js';
import { useBetQueue } from './use-bet-queue.js';
import { usePolling, type RemoteGame } from './use-remote-game.js';

/** The bet that is being typed is stored, so that it survives a visit to another screen. */
const storedDraft = storedValue({
  key: 'arbitro.draft.1',
  fallback: { id: '', draft: '' },
  validate: ({ id, draft }) => ({ id, draft }),
  storage: 'sessionStorage',
});

function storedDraftOf(game: GameView): string {
  const { id, draft } = storedDraft.get();
  return id === game.id ? draft : '';
}

const describeBetsLeft = ({ betsLeft }: GameView): string =>
  betsLeft === null ? 'No limit on bets' : `${plural(betsLeft, 'bet')} left`;

/** Returns what a screen reader says after each bet. */
function announcementFor(game: GameView): string {
  if (game.secret)
    return `${lastReply(game)} The secret was ${colourNamesOf(game.secret, boardOf(game))}.`;
  const lastBet = game.bets.at(-1);
  if (!lastBet) return '';
  const reply = lastBet.reply.trim() || 'no marks';
  return `Bet ${game.bets.length}: ${reply}. ${describeBetsLeft(game)}.`;
}

/** A game as its own player sees it. */
export function PlayerPanel({ game, remote }: { game: GameView; remote: RemoteGame }): VNode {
  const [draft, setDraft] = useState(() => storedDraftOf(game));
  const { pendingBets, hasFreeRow, refusal, request, addBet } = useBetQueue(game, remote);
  const submitButton = useRef<HTMLButtonElement>(null);
  const others = movesOfOthers(game);
  const hasOtherGuesser = others.rows.size > 0;
  usePolling(remote, hasOtherGuesser || !isSoloGame(game));
  // The history may already count this game as the player's win, when a refusal of the player's
  // bet shows that someone else ended it. The history is then corrected.
  useLayoutEffect(() => updateHistory(game), [others.hasEndedGame]);
  useLayoutEffect(() => {
    storedDraft.set({ id: game.id, draft });
  }, [draft]);
  // New rows and messages push the keypad down the page.
  useLayoutEffect(
    () => submitButton.current?.scrollIntoView({ block: 'nearest' }),
    [game, pendingBets.length, request.error, refusal],
  );

  function editDraft(sequence: string): void {
    if (hasFreeRow) setDraft(sequence);
  }
  function copyToDraft(sequence: string): void {
    setDraft(sequence);
    submitButton.current?.focus();
  }
  function submitDraft(): void {
    addBet(draft);
    setDraft('');
  }

  const isPlaying = game.status === 'playing';
  const isStartOfRetry = isPlaying && game.retriedFrom === game.bets.length + 1;
  const shownDraft = hasFreeRow ? draft : undefined;
  return (
    <section class="panel game">
      <header>
        <h1>{titleOf(game)}</h1>
        {isPlaying && <span class="badge">{describeBetsLeft(game)}</span>}
      </header>
      <BetRows
        game={game}
        player={{ pendingBets, draft: shownDraft, rowsOfOthers: others.rows, onReuse: copyToDraft }}
      />
      <p role="status" class="visually-hidden">
        {announcementFor(game)}
      </p>
      <p role="status" class="tip">
        {isPlaying &&
          hasOtherGuesser &&
          'Someone else is betting in this game too. You share its bets.'}
      </p>
      {isStartOfRetry && (
        <p class="tip">Mastro has chosen a new secret that fits the earlier replies.</p>
      )}
      <RequestStatusInView request={request} refusal={refusal} />
      {/* The queue sends its first bet again as soon as the error is cleared. */}
      {request.error && (
        <button type="button" onClick={request.clearError}>
          Try again
        </button>
      )}
      {isPlaying ? (
        <>
          <Keypad
            draft={shownDraft ?? ''}
            submitLabel="Bet"
            submitButton={submitButton}
            onChange={editDraft}
            onSubmit={submitDraft}
          />
          <HintAndSurrender
            game={game}
            remote={remote}
            hasPendingBet={pendingBets.length > 0}
            onUseHint={copyToDraft}
          />
        </>
      ) : (
        <GameResult game={game} wasEndedByOther={others.hasEndedGame} />
      )}
      <Legend />
    </section>
  );
}
