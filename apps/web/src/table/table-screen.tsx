import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { WAITING_FOR_SERVER, StatusBanner } from '../notice.js';
import { useHasLasted } from '../use-has-lasted.js';
import { Lobby } from './lobby.js';
import { Play } from './play.js';
import { Scores } from './scores.js';
import { isCalm } from './travel.js';
import { useEnding } from './use-ending.js';
import { useTable, type Sitting } from './use-table.js';

/** Time to see the last card land. */
const LAST_CARD_MS = 1300;

/** The felt, or a round's scores. */
function Match(sitting: Sitting): VNode {
  const [ended, leave] = useEnding(sitting.table);
  const wasOnFelt = useRef(false);
  const isOut = ended?.players.some(({ cards }) => cards === 0);
  const isLanding = wasOnFelt.current && isOut && !isCalm();
  const hasLanded = useHasLasted(!!isLanding, LAST_CARD_MS);
  const isOnFelt = !ended || (!!isLanding && !hasLanded);
  wasOnFelt.current = isOnFelt;
  useLayoutEffect(() => void scrollTo(0, 0), [isOnFelt]);

  if (isOnFelt) return <Play {...sitting} table={ended ?? sitting.table} />;
  return <Scores sitting={sitting} ended={ended} onLeave={leave} />;
}

export function TableScreen({ id }: { id: string }): VNode {
  const { sitting, loss } = useTable(id);
  const isGone = loss?.code === 'table-not-found';
  const waiting = loss ? `${loss.message} Trying again…` : !!sitting?.isBusy && WAITING_FOR_SERVER;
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
      <StatusBanner text={!isGone && waiting} />
    </div>
  );
}
