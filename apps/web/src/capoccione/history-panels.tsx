import type { VNode } from 'preact';
import { hrefOf } from '../route.js';
import { plural } from '../text.js';
import { today } from './dates.js';
import { hiddenGames, playedGames, type HistoryEntry } from './game-history.js';
import { attemptOn } from './puzzle-history.js';
import { PuzzleStats } from './puzzle-stats.js';

/** The number of bets follows these words. */
const STATUS_TEXTS: Record<HistoryEntry['status'], string> = {
  playing: 'under way, at',
  won: 'won in',
  lost: 'lost after',
  surrendered: 'given up after',
};

function BetsLostChart({ games }: { games: readonly HistoryEntry[] }): VNode | null {
  const losses = games.flatMap(({ betsLost }) => betsLost ?? []).reverse();
  if (losses.length === 0) return null;
  const worst = Math.max(...losses);
  const fullHeight = Math.max(worst, 1);
  return (
    <figure class="bets-lost-chart">
      <figcaption>Bets lost in each game, oldest first</figcaption>
      <div role="img" aria-label={losses.map((loss) => loss.toFixed(2)).join(', ')}>
        {losses.map((loss) => (
          <span title={loss.toFixed(2)} style={{ '--fraction': loss / fullHeight }} />
        ))}
      </div>
      <small>
        The latest cost {losses.at(-1)!.toFixed(2)} bets against perfect play, and the worst{' '}
        {worst.toFixed(2)}.
      </small>
    </figure>
  );
}

interface GameListProps {
  games: readonly HistoryEntry[];
  label: string;
  /** The screen that each game links to. */
  screen: 'game' | 'share';
}

function GameList({ games, label, screen }: GameListProps): VNode {
  const todaysPuzzleId = attemptOn(today())?.id;
  const linkTo = (id: string): string =>
    hrefOf(id === todaysPuzzleId ? { screen: 'daily' } : { screen, id });
  return (
    <ul class="game-list" aria-label={label}>
      {games.map(({ id, date, title, status, bets }) => (
        <li key={id}>
          <a href={linkTo(id)}>{title}</a>{' '}
          <small>
            {STATUS_TEXTS[status]} {plural(bets, 'bet')} · {date}
          </small>
        </li>
      ))}
    </ul>
  );
}

export function HistoryPanels(): VNode {
  const played = playedGames();
  const hidden = hiddenGames();
  return (
    <>
      {played.length > 0 && (
        <section class="panel history">
          <h2>Your games</h2>
          <PuzzleStats />
          <BetsLostChart games={played} />
          <GameList games={played} label="Recent games" screen="game" />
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
