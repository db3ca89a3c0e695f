import type { VNode } from 'preact';
import { hrefOf } from '../route.js';
import { plural } from '../words.js';
import { puzzleRecord, recentGames, type Played } from './record.js';

const OUTCOMES: Record<Played['status'], string> = {
  playing: 'under way, at',
  won: 'won in',
  lost: 'lost after',
  surrendered: 'given up after',
};

export function PuzzleRecord(): VNode | null {
  const { streak, results } = puzzleRecord();
  if (results.length === 0) return null;
  const rows = [...new Set(results)]
    .sort((a, b) => (a || Infinity) - (b || Infinity))
    .map((bets) => ({ bets, count: results.filter((each) => each === bets).length }));
  return (
    <figure class="spread">
      <figcaption>
        {plural(results.length, 'puzzle')}, streak of {plural(streak, 'day')}
      </figcaption>
      <ul>
        {rows.map(({ bets, count }) => (
          <li>
            <span>{bets > 0 ? plural(bets, 'bet') : 'not found'}</span>{' '}
            <b style={{ '--share': count / results.length }}>{count}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}

function BetsLost({ games }: { games: readonly Played[] }): VNode | null {
  const lost = games.flatMap(({ betsLost }) => betsLost ?? []).reverse();
  if (lost.length === 0) return null;
  const most = Math.max(...lost, 1);
  return (
    <figure class="over-time">
      <figcaption>Bets lost in each game, oldest first</figcaption>
      <div role="img" aria-label={lost.map((bets) => bets.toFixed(2)).join(', ')}>
        {lost.map((bets) => (
          <span title={bets.toFixed(2)} style={{ '--share': bets / most }} />
        ))}
      </div>
      <small>
        The latest cost {lost.at(-1)!.toFixed(2)} bets against perfect play, and the worst{' '}
        {Math.max(...lost).toFixed(2)}.
      </small>
    </figure>
  );
}

export function RecordPanel(): VNode | null {
  const games = recentGames();
  if (games.length === 0) return null;
  return (
    <section class="panel record">
      <h2>Your games</h2>
      <PuzzleRecord />
      <BetsLost games={games} />
      <ul class="recent" aria-label="Recent games">
        {games.map(({ id, date, title, status, bets }) => (
          <li key={id}>
            <a href={hrefOf({ screen: 'game', id })}>{title}</a>{' '}
            <small>
              {OUTCOMES[status]} {plural(bets, 'bet')} · {date}
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}
