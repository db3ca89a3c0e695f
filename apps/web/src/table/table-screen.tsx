import type { RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BUSY, Waiting } from '../notice.js';
import { useAfter } from '../use-after.js';
import { Lobby } from './lobby.js';
import { Play } from './play.js';
import { Scores } from './scores.js';
import { isCalm } from './travel.js';
import { useTable, type Sitting } from './use-table.js';

/** Time to see the last card land. */
const LAST_CARD_MS = 1300;

/** The felt, or a round's scores. Those stay until this player leaves them, whoever deals. */
function Match(sitting: Sitting): VNode {
  const { table } = sitting;
  const ended = useRef<RoomView>(undefined);
  const [left, setLeft] = useState(0);
  if (table.status !== 'playing') ended.current = table;
  // A table that is restored from a backup may go back.
  else if (ended.current && (ended.current.round === left || ended.current.round >= table.round))
    ended.current = undefined;

  const wasOnFelt = useRef(false);
  const isLanding =
    wasOnFelt.current && !isCalm() && !!ended.current?.players.some(({ cards }) => cards === 0);
  const hasLanded = useAfter(isLanding ? LAST_CARD_MS : undefined);
  const isOnFelt = !ended.current || (isLanding && !hasLanded);
  wasOnFelt.current = isOnFelt;
  useLayoutEffect(() => void scrollTo(0, 0), [isOnFelt]);

  if (isOnFelt) return <Play {...sitting} table={ended.current ?? table} />;
  const { round } = ended.current!;
  return <Scores sitting={sitting} ended={ended.current!} onLeave={() => setLeft(round)} />;
}

export function TableScreen({ id }: { id: string }): VNode {
  const { sitting, loss } = useTable(id);
  const isGone = loss?.code === 'table-not-found';
  const waiting = loss ? `${loss.message} Trying again…` : !!sitting?.isBusy && BUSY;
  return (
    <div class="sitting" data-busy={sitting?.isBusy}>
      {!sitting ? (
        <section class="panel">
          <h1>{isGone ? 'There is no such table' : 'Opening the table…'}</h1>
          {isGone && (
            <a class="button primary" href="#/play">
              Open another
            </a>
          )}
        </section>
      ) : sitting.table.status === 'waiting' ? (
        <Lobby {...sitting} />
      ) : (
        <Match {...sitting} />
      )}
      <Waiting text={!isGone && waiting} />
    </div>
  );
}
