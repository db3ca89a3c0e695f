import type { VNode } from 'preact';
import { hrefOf } from '../route.js';
import { plural } from '../text.js';
import { hiddenGames, playedGames, type HistoryEntry } from './game-history.js';
import { PuzzleStats } from './puzzle-stats.js';
import { linkToGame } from './resume-links.js';

/** The number of bets follows these words. */
const STATUS_TEXTS: Record<HistoryEntry['status'], string> = {
  playing: 'under way, at',
  won: 'won in',
  lost: 'lost after',
  surrendered: 'given up after',
};

function describeProgress({ status, bets, wasEndedByOther, isGone }: HistoryEntry): string {
  if (isGone) return 'no longer on the server';
  const text = wasEndedByOther ? 'ended by someone else after' : STATUS_TEXTS[status];
  return `${text} ${plural(bets, 'bet')}`;
}

function BetsLostChart({ games }: { games: readonly HistoryEntry[] }): VNode | null {
  const losses = games.flatMap(({ betsLost }) => betsLost ?? []).reverse();
  if (losses.length === 0) return null;
  const worst = Math.max(...losses);
  const fullHeight = Math.max(worst, 1);
  return (
    <figure class="bets-lost-chart">
      <figcaption>Bets lost in each partita or allenamento, oldest first</figcaption>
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
  linkTo(id: string): string;
}

function GameList({ games, label, linkTo }: GameListProps): VNode {
  return (
    <ul class="game-list" aria-label={label}>
      {games.map((game) => (
        <li key={game.id}>
          <a href={linkTo(game.id)}>{game.title}</a>{' '}
          <small>
            {describeProgress(game)} · {game.date}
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
          <GameList games={played} label="Recent games" linkTo={linkToGame} />
        </section>
      )}
      {hidden.length > 0 && (
        <section class="panel">
          <h2>Secrets you hid</h2>
          <GameList
            games={hidden}
            label="Secrets you hid"
            linkTo={(id) => hrefOf({ screen: 'share', id })}
          />
        </section>
      )}
    </>
  );
}
