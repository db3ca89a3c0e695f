import type { VNode } from 'preact';
import { hrefOf } from '../route.js';
import { plural } from '../text.js';
import { hiddenGames, puzzleOf, puzzleRecord, recentGames, today, type Played } from './record.js';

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

interface ListProps {
  games: readonly Played[];
  label: string;
  screen: 'game' | 'share';
}

function GameList({ games, label, screen }: ListProps): VNode {
  const todays = puzzleOf(today())?.id;
  return (
    <ul class="recent" aria-label={label}>
      {games.map(({ id, date, title, status, bets }) => (
        <li key={id}>
          <a href={hrefOf(id === todays ? { screen: 'daily' } : { screen, id })}>{title}</a>{' '}
          <small>
            {OUTCOMES[status]} {plural(bets, 'bet')} · {date}
          </small>
        </li>
      ))}
    </ul>
  );
}

export function RecordPanel(): VNode {
  const [games, hidden] = [recentGames(), hiddenGames()];
  return (
    <>
      {games.length > 0 && (
        <section class="panel record">
          <h2>Your games</h2>
          <PuzzleRecord />
          <BetsLost games={games} />
          <GameList games={games} label="Recent games" screen="game" />
        </section>
      )}
      {hidden.length > 0 && (
        <section class="panel">
          <h2>Secrets you hid</h2>
          <GameList games={hidden} label="Secrets you hid" screen="share" />
        </section>
      )}
    </>
  );
}
