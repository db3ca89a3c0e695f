import { boardOf, type GameView } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { StatusBanner } from '../notice.js';
import { hrefOf } from '../route.js';
import { ShareLink } from '../share-link.js';
import { plural } from '../text.js';
import { BetRows } from './bet-rows.js';
import { Legend } from './boards/legend.js';
import { isPlayedHere, secretHiddenIn, updateHistory } from './game-history.js';
import { GameLoading } from './game-loading.js';
import { HowToPlayCapoccione } from './how-to-play-capoccione.js';
import { rememberSetupOf } from './last-setup.js';
import { ReviewPanel } from './review-panel.js';
import { ScreenLayout } from './screen-layout.js';
import { useRemoteGame, usePolling } from './use-remote-game.js';

const HEADINGS: Record<GameView['status'], (bets: string) => string> = {
  playing: () => 'Your secret is hidden',
  won: (bets) => `Cracked in ${bets}`,
  lost: (bets) => `Your secret held for all ${bets}`,
  surrendered: (bets) => `Your friend gave up after ${bets}`,
};

function MastroPanel({ game }: { game: GameView }): VNode {
  const href = hrefOf({ screen: 'game', id: game.id });
  const isPlaying = game.status === 'playing';
  const hasBegun = game.bets.length > 0 || !isPlaying;
  const secret = secretHiddenIn(game);
  // The secret starts covered, because the guesser may be looking at this same device.
  const [isSecretShown, setIsSecretShown] = useState(false);
  return (
    <section class="panel share">
      <h1 aria-live="polite">{HEADINGS[game.status](plural(game.bets.length, 'bet'))}</h1>
      <BetRows game={game} knownSecret={isSecretShown ? secret : undefined} />
      <Legend />
      {isPlaying && secret && (
        <button type="button" onClick={() => setIsSecretShown(!isSecretShown)}>
          {isSecretShown ? 'Cover my secret' : 'Show my secret'}
        </button>
      )}
      {isPlaying && hasBegun && isPlayedHere(game) && (
        <a class="button primary wide" href={href}>
          Go on guessing
        </a>
      )}
      {!hasBegun && (
        <>
          <p class="lead">Find someone to crack it, and follow their bets here.</p>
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
        <a class="button primary" href="#/capoccione" onClick={() => rememberSetupOf(game)}>
          Hide another
        </a>
      )}
    </section>
  );
}

/** The screen of the user who hid the secret. It offers the link, and shows the friend's bets. */
export function ShareScreen({ id }: { id: string }): VNode {
  const remote = useRemoteGame(id);
  const { game, error, reload } = remote;
  usePolling(remote);
  useEffect(() => {
    if (game) updateHistory(game);
  }, [game]);
  if (!game)
    return (
      <ScreenLayout>
        <GameLoading error={error} onRetry={reload} />
      </ScreenLayout>
    );
  const hasReview = game.status !== 'playing' && game.bets.length > 0;
  return (
    <ScreenLayout board={boardOf(game)}>
      <MastroPanel game={game} />
      {hasReview ? <ReviewPanel game={game} isOwn={false} /> : <HowToPlayCapoccione />}
      <StatusBanner text={error} />
    </ScreenLayout>
  );
}
