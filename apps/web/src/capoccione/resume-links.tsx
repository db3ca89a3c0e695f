import type { VNode } from 'preact';
import { hrefOf } from '../route.js';
import { plural } from '../text.js';
import { today } from './dates.js';
import { hiddenGames, isUnderWay, playedGames, type HistoryEntry } from './game-history.js';
import { attemptOn } from './puzzle-history.js';

/** Today's puzzle has an address of its own, which can be shared without spoiling it. */
export const linkToGame = (id: string): string =>
  hrefOf(id === attemptOn(today())?.id ? { screen: 'daily' } : { screen: 'game', id });

function ResumeLink({
  text,
  href,
  game,
}: {
  text: string;
  href: string;
  game: HistoryEntry;
}): VNode {
  return (
    <li>
      <a href={href}>
        <b>{text}</b>{' '}
        <small>
          {game.title} · {plural(game.bets, 'bet')} so far
        </small>
      </a>
    </li>
  );
}

/** Links back to the latest unfinished games: the player's own, a friend's, and Mastro's. */
export function ResumeLinks(): VNode | null {
  const played = playedGames().find(isUnderWay);
  const secrets = hiddenGames().filter(isUnderWay);
  const guessedHere = secrets.find(({ isGuessedHere }) => isGuessedHere);
  const sentAway = secrets.find(({ isGuessedHere }) => !isGuessedHere);
  if (!played && secrets.length === 0) return null;
  return (
    <ul class="resume-links" aria-label="Your unfinished games">
      {guessedHere && (
        <ResumeLink text="Go on guessing" href={linkToGame(guessedHere.id)} game={guessedHere} />
      )}
      {played && <ResumeLink text="Go on playing" href={linkToGame(played.id)} game={played} />}
      {sentAway && (
        <ResumeLink
          text="Back to your secret"
          href={hrefOf({ screen: 'share', id: sentAway.id })}
          game={sentAway}
        />
      )}
    </ul>
  );
}
