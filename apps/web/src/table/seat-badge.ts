import type { News, RoomEvent } from '@arbitro/domain-uno';
import { eventsOf, fallbackForUnknownEvent } from './events.js';

/** A word or two on a seat, which say what has just happened to its player. */
interface SeatBadge {
  readonly text: string;
  readonly isBad: boolean;
}

const SKIPPED = 'Skipped';
const TOO_LATE = 'Too late';
const MAX_TEXTS = 2;

function badgesOf(event: RoomEvent): (SeatBadge & { player: string })[] {
  switch (event.kind) {
    case 'drew':
      return [{ player: event.player, text: `+${event.count}`, isBad: event.count > 1 }];
    case 'passed-over':
      return [{ player: event.player, text: SKIPPED, isBad: true }];
    case 'passed':
      return [{ player: event.player, text: 'Pass', isBad: false }];
    case 'caught':
      return [{ player: event.player, text: 'Caught!', isBad: true }];
    case 'challenged':
      return event.outcome === 'won'
        ? [{ player: event.accused, text: 'Bluff!', isBad: true }]
        : [{ player: event.player, text: 'Wrong!', isBad: true }];
    case 'swapped':
      return [
        { player: event.player, text: 'Swapped', isBad: false },
        { player: event.other, text: 'Swapped', isBad: false },
      ];
    case 'clock-ran-out':
      return [{ player: event.player, text: TOO_LATE, isBad: true }];
    case 'won':
      return [{ player: event.player, text: 'Out!', isBad: false }];
    case 'bot-took-seat':
    case 'bots-stopped':
    case 'called':
    case 'came-back':
    case 'dealt':
    case 'ended':
    case 'gave-back':
    case 'joined':
    case 'left':
    case 'match-won':
    case 'penalty-waiting':
    case 'played':
    case 'queued':
    case 'received':
    case 'reversed':
    case 'rotated':
    case 'sat-down':
    case 'scored':
    case 'showed':
    case 'swap-owed':
    case 'turn':
      return [];
  }
  return fallbackForUnknownEvent(event, []);
}

/** Sums up, in one badge, what this news did to a player. */
export function seatBadgeFor(name: string, news: readonly News[]): SeatBadge | undefined {
  const badges = eventsOf(news)
    .flatMap(badgesOf)
    .filter(({ player }) => player === name);
  if (badges.length === 0) return undefined;
  // The moves that the table made for the player matter less than the reason for them.
  if (badges.some(({ text }) => text === TOO_LATE)) return { text: TOO_LATE, isBad: true };
  // A missed turn follows every penalty, and the number of cards matters more.
  const texts = badges.map(({ text }) => text).filter((text, i) => i === 0 || text !== SKIPPED);
  return { text: texts.slice(-MAX_TEXTS).join(' '), isBad: badges.some(({ isBad }) => isBad) };
}
