import type { GameView } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { StatusBanner } from '../notice.js';
import { hrefOf } from '../route.js';
import { plural } from '../text.js';
import { BetRows } from './bet-rows.js';
import { Legend } from './boards/legend.js';
import { isHiddenHere } from './game-history.js';
import { titleOf } from './game-title.js';
import { usePolling, type RemoteGame } from './use-remote-game.js';

/** The number of bets follows these words. */
const STATUS_TEXTS: Record<GameView['status'], string> = {
  playing: 'It is under way, at',
  won: 'They found the secret in',
  lost: 'They lost after',
  surrendered: 'They gave up after',
};

/**
 * A warning before someone else's daily puzzle. Everyone has the same secret on one day, so even
 * the replies would give it away.
 */
export function SpoilerWarning({ game, onLook }: { game: GameView; onLook(): void }): VNode {
  return (
    <section class="panel">
      <h1>{titleOf(game)}</h1>
      <p class="lead">
        This link is to someone else's attempt. Looking at it spoils that day's puzzle.
      </p>
      <a class="button primary" href="#/daily">
        Play today's puzzle
      </a>
      <button type="button" onClick={onLook}>
        Look at theirs
      </button>
    </section>
  );
}

interface Props {
  game: GameView;
  remote: RemoteGame;
  onPlay(): void;
}

/** Someone else's game, which the user has opened by its link. */
export function SpectatorPanel({ game, remote, onPlay }: Props): VNode {
  usePolling(remote);
  return (
    <section class="panel game">
      <header>
        <h1>{titleOf(game)}</h1>
        <span class="badge">Watching</span>
      </header>
      <p class="tip" role="status">
        This is someone else's game. {STATUS_TEXTS[game.status]} {plural(game.bets.length, 'bet')}.
      </p>
      <BetRows game={game} />
      <Legend />
      {isHiddenHere(game) ? (
        <a class="button primary" href={hrefOf({ screen: 'share', id: game.id })}>
          Back to your secret
        </a>
      ) : (
        <a class="button primary" href="#/capoccione">
          Start a game of your own
        </a>
      )}
      {game.status === 'playing' && (
        <button type="button" onClick={onPlay}>
          It is mine: play on here
        </button>
      )}
      <StatusBanner text={remote.error} />
    </section>
  );
}
