import type { RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ErrorNotice } from '../notice.js';
import { setInitialLog } from '../referee/saved-logs.js';
import { goTo } from '../route.js';
import { asSentence } from '../text.js';
import { Avatar } from './avatar.js';
import { EndMatchButton } from './end-match-button.js';
import { LatecomerPanel, QueueList } from './latecomers.js';
import { newsTextFor } from './news-text.js';
import { NextRoundButton, RematchButtons } from './next-step-buttons.js';
import { RoundScore } from './round-score.js';
import { Standings } from './standings.js';
import { seatOf } from './table-queries.js';
import { describeMatchLength } from './table-rules.js';
import { fetchLog } from './tables-api.js';
import type { SessionProps } from './use-table-session.js';

function whoWins({ winner, you }: RoomView): VNode | string {
  if (winner === null) return 'Nobody wins';
  if (winner === you?.name) return 'You win';
  return (
    <>
      <bdi>{winner}</bdi> wins
    </>
  );
}

function WinnerHeader({ table }: { table: RoomView }): VNode {
  const { status, players, winner, you, round, news } = table;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current!.focus(), [status, round]);
  const isMatchOver = status === 'over';
  const winnerSeat = seatOf(table, winner);
  const endedByHost = news.findLast(({ event }) => event?.kind === 'ended' && event.by !== null);
  return (
    <header data-match-over={isMatchOver}>
      {winner !== null && <Avatar seat={winnerSeat} isBot={players[winnerSeat]!.bot} />}
      <h1 ref={heading} tabIndex={-1}>
        {whoWins(table)} {isMatchOver ? 'the match' : `round ${round}`}
      </h1>
      {endedByHost && <p>{asSentence(newsTextFor(endedByHost, you?.name))}</p>}
    </header>
  );
}

async function openInReferee(tableId: string): Promise<void> {
  setInitialLog('match', await fetchLog(tableId));
  goTo({ screen: 'uno' });
}

interface Props extends SessionProps {
  /** The table as it was when the round ended. `session.table` may be in the next round already. */
  finishedRound: RoomView;
  onContinue(): void;
}

/** The screen at the end of a round, or of the match. */
export function ScoresView({ session, finishedRound, onContinue }: Props): VNode {
  const { id, status, round, rounds } = finishedRound;
  const isMatchOver = status === 'over';
  const isSingleRound = rounds === 1;
  const progress = rounds
    ? `after round ${round} of ${rounds}`
    : describeMatchLength(finishedRound);
  return (
    <section class="panel scores">
      <WinnerHeader table={finishedRound} />
      {!session.table.rematch && <LatecomerPanel session={session} />}
      {!isMatchOver && <RoundScore table={finishedRound} />}
      {!isSingleRound && (
        <section>
          <h2>
            Totals <small>{progress}</small>
          </h2>
          <Standings table={finishedRound} />
        </section>
      )}
      {isMatchOver && <RoundScore table={finishedRound} />}
      <QueueList session={session} />
      <div class="actions">
        <button type="button" onClick={() => session.run(() => openInReferee(id))}>
          Open in the referee
        </button>
        {!isMatchOver && (
          <EndMatchButton table={session.table} onEnd={() => session.sendCommand('end')} />
        )}
      </div>
      <div class="actions next-step">
        <ErrorNotice text={session.error} />
        {isMatchOver ? (
          <RematchButtons session={session} />
        ) : (
          <NextRoundButton
            session={session}
            finishedRound={finishedRound}
            onContinue={onContinue}
          />
        )}
      </div>
    </section>
  );
}
