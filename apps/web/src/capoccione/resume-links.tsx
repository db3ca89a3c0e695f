import type { VNode } from 'preact';
import { hrefOf } from '../route.js';
import { plural } from '../text.js';
import { today } from './dates.js';
import { hiddenGames, isUnderWay, playedGames, type HistoryEntry } from './game-history.js';
import { attemptOn } from './puzzle-history.js';

/** Today's puzzle has an address of its own, which can be shared without spoiling it. */
export const linkToGame = (id: string): string =>
  hrefOf(id === attemptOn(today())?.id ? { screen: 'daily' } : { screen: 'game', id });

interface ResumeLinkProps {
  text: string;
  href: string;
  game: HistoryEntry;
}

function ResumeLink({ text, href, game }: ResumeLinkProps): VNode {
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

/**
 * Links back to the latest unfinished game of each kind: a secret that a friend is guessing on this
 * device, the user's own game, and a secret that a friend is guessing on another device.
 */
export function ResumeLinks(): VNode | null {
  const played = playedGames().find(isUnderWay);
  const hidden = hiddenGames().filter(isUnderWay);
  const guessedHere = hidden.find(({ isGuessedHere }) => isGuessedHere);
  const guessedElsewhere = hidden.find(({ isGuessedHere }) => !isGuessedHere);
  if (!played && hidden.length === 0) return null;
  return (
    <ul class="resume-links" aria-label="Your unfinished games">
      {guessedHere && (
        <ResumeLink text="Go on guessing" href={linkToGame(guessedHere.id)} game={guessedHere} />
      )}
      {played && <ResumeLink text="Go on playing" href={linkToGame(played.id)} game={played} />}
      {guessedElsewhere && (
        <ResumeLink
          text="Back to your secret"
          href={hrefOf({ screen: 'share', id: guessedElsewhere.id })}
          game={guessedElsewhere}
        />
      )}
    </ul>
  );
}
