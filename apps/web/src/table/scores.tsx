import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Cards } from '../card.js';
import { showLog } from '../referee/saved-logs.js';
import { goTo } from '../route.js';
import { plural } from '../words.js';
import { fetchLog, post } from './api.js';
import { News } from './felt.js';
import { keepSeat, tokenAt } from './seats.js';
import type { Sitting } from './use-table.js';

/** The end of a round, or of the match. */
export function Scores({ table, request, ask }: Sitting): VNode {
  const { id, status, players, winner, you } = table;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current!.focus(), []);

  async function rematch(): Promise<void> {
    const next = await post(id, 'rematch');
    keepSeat(next.id, tokenAt(id));
    goTo({ screen: 'table', id: next.id });
  }
  async function referee(): Promise<void> {
    showLog(await fetchLog(id), 'match');
    goTo({ screen: 'uno' });
  }

  return (
    <section class="panel scores">
      <h1 ref={heading} tabIndex={-1}>
        {winner === you?.name ? (
          'You win'
        ) : (
          <>
            <bdi>{winner}</bdi> wins
          </>
        )}{' '}
        {status === 'over' ? 'the match' : `round ${table.round}`}
      </h1>
      <News news={table.news} />
      <ol aria-label="Scores, with the cards left">
        {players
          .toSorted((a, b) => b.points - a.points)
          .map(({ name, points, hand }) => (
            <li key={name}>
              <bdi>{name}</bdi>
              <b>{plural(points, 'point')}</b>
              <progress value={points} max={table.points} aria-hidden="true" />
              <Cards cards={hand!} />
            </li>
          ))}
      </ol>
      <div class="actions">
        {you && status !== 'over' && (
          <button type="button" class="primary" onClick={() => ask('deal')}>
            Next round
          </button>
        )}
        {you && status === 'over' && (
          <button type="button" class="primary" onClick={() => request.run(rematch)}>
            {table.rematch ? 'Join the rematch' : 'Rematch'}
          </button>
        )}
        <button type="button" onClick={() => request.run(referee)}>
          Open in the referee
        </button>
      </div>
    </section>
  );
}
