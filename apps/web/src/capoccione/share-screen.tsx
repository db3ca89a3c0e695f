import type { GameView } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { StatusBanner } from '../notice.js';
import { hrefOf } from '../route.js';
import { ShareLink } from '../share-link.js';
import { plural } from '../text.js';
import { Board } from './board.js';
import { HowToPlay } from './how-to-play.js';
import { Opening } from './opening.js';
import { remember } from './record.js';
import { useGame, usePolling } from './use-game.js';

const HEADINGS: Record<GameView['status'], (bets: string) => string> = {
  playing: () => 'Your secret is hidden',
  won: (bets) => `Cracked in ${bets}`,
  lost: (bets) => `Your secret held for all ${bets}`,
  surrendered: (bets) => `Your friend gave up after ${bets}`,
};

function Following({ game }: { game: GameView }): VNode {
  const href = hrefOf({ screen: 'game', id: game.id });
  const isPlaying = game.status === 'playing';
  const hasBegun = game.bets.length > 0 || !isPlaying;
  return (
    <section class="panel share">
      <h1 aria-live="polite">{HEADINGS[game.status](plural(game.bets.length, 'bet'))}</h1>
      {hasBegun ? (
        <Board game={game} />
      ) : (
        <>
          <p class="lead">
            It stays on the server until the game ends. Find someone to crack it, and follow their
            bets here.
          </p>
          <h2>Pass this device</h2>
          <a class="button primary wide" href={href}>
            Start guessing
          </a>
        </>
      )}
      {isPlaying ? (
        <>
          <h2>{hasBegun ? 'The link' : 'Or send a link'}</h2>
          <ShareLink href={href} label="Link to the game" />
        </>
      ) : (
        <a class="button primary" href="#/capoccione">
          Hide another
        </a>
      )}
    </section>
  );
}

/** Mastro's side of a game. */
export function ShareScreen({ id }: { id: string }): VNode {
  const followed = useGame(id);
  const { game, error, refresh } = followed;
  usePolling(followed);
  useEffect(() => game && remember(game), [game]);
  return (
    <div class="capoccione">
      {game ? <Following game={game} /> : <Opening error={error} onRetry={refresh} />}
      <HowToPlay />
      <StatusBanner text={!!game && error} />
    </div>
  );
}
