import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { StatusBanner, WAITING_FOR_SERVER } from '../notice.js';
import { useHasLasted } from '../use-has-lasted.js';
import { prefersReducedMotion } from './card-flights.js';
import { Lobby } from './lobby.js';
import { RoundView } from './round-view.js';
import { ScoresView } from './scores-view.js';
import { useFinishedRound } from './use-finished-round.js';
import { useTableSession, type SessionProps } from './use-table-session.js';

/** The scores wait this long, so that the user can see the winning card land. */
const WINNING_CARD_MS = 1300;

/** Shows the round that is being played, or the scores of the round that has ended. */
function RoundOrScores({ session }: SessionProps): VNode {
  const { finishedRound, dismiss } = useFinishedRound(session.table);
  const wasShowingRound = useRef(false);
  const hasWinningCard = finishedRound?.players.some(({ cards }) => cards === 0) ?? false;
  const animatesWinningCard = wasShowingRound.current && hasWinningCard && !prefersReducedMotion();
  const hasCardLanded = useHasLasted(animatesWinningCard, WINNING_CARD_MS);
  const isShowingRound = !finishedRound || (animatesWinningCard && !hasCardLanded);
  wasShowingRound.current = isShowingRound;
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [isShowingRound]);

  if (isShowingRound)
    return <RoundView session={{ ...session, table: finishedRound ?? session.table }} />;
  return <ScoresView session={session} finishedRound={finishedRound} onContinue={dismiss} />;
}

function TableLoading({ isNotFound }: { isNotFound: boolean }): VNode {
  return (
    <section class="panel">
      <h1>{isNotFound ? 'There is no such table' : 'Opening the table…'}</h1>
      {isNotFound && (
        <a class="button primary" href="#/play">
          Open another
        </a>
      )}
    </section>
  );
}

export function TableScreen({ id }: { id: string }): VNode {
  const { session, connectionError } = useTableSession(id);
  const isNotFound = connectionError?.code === 'table-not-found';
  const isInLobby = session?.table.status === 'waiting';

  function bannerText(): string {
    // After a refused token the page connects again as a spectator, and explains why.
    if (isNotFound || connectionError?.code === 'bad-token') return '';
    if (connectionError) return `${connectionError.message} Trying again…`;
    return session?.isBusy ? WAITING_FOR_SERVER : '';
  }

  return (
    <div class="uno-screen" data-busy={session?.isBusy}>
      {!session && <TableLoading isNotFound={isNotFound} />}
      {session && isInLobby && <Lobby session={session} />}
      {session && !isInLobby && <RoundOrScores session={session} />}
      <StatusBanner text={bannerText()} />
    </div>
  );
}
