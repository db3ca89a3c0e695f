// A room's events in words, and how many of them it keeps.
import { describeEvent } from '../dealer/describe-event.js';
import type { RoomEvent } from './room-events.js';
import type { Room } from './room-state.js';

/** How many items are kept from before the latest change. */
const NEWS_KEPT = 20;

function inWords(event: RoomEvent): string | undefined {
  switch (event.kind) {
    case 'sat-down':
      return `${event.player} sits down`;
    case 'left':
      return `${event.player} leaves`;
    case 'bot-took-seat':
      return `A bot plays for ${event.player}`;
    case 'came-back':
      return `${event.player} is back`;
    case 'clock-ran-out':
      return `${event.player} runs out of time`;
    case 'ended': {
      const text = event.by === null ? 'That was the last round' : `${event.by} ends the match`;
      return event.winner === null ? `${text}, in a tie` : text;
    }
    case 'bots-stopped':
      return `The bots stop${event.code === 'endless-round' ? ', since' : ':'} ${event.reason}`;
    default:
      return describeEvent(event);
  }
}

/** An event that has no words is secret, or not worth telling, and is left out. */
export function withNews(room: Room, ...events: readonly RoomEvent[]): Room {
  const news = room.news.slice();
  for (const event of events) {
    const text = inWords(event);
    if (text !== undefined) news.push({ id: (news.at(-1)?.id ?? 0) + 1, text, event });
  }
  return { ...room, news };
}

/** For what stays true, and so would be told again after each change. */
export const withNewsOnce = (room: Room, event: RoomEvent): Room =>
  room.news.at(-1)?.text === inWords(event) ? room : withNews(room, event);

/** Drops old news, and none of what has been added since `before`. */
export function withoutOldNews(before: Room, room: Room): Room {
  const old = before.news.length - NEWS_KEPT;
  const hasMore = room.news.length > before.news.length;
  return hasMore && old > 0 ? { ...room, news: room.news.slice(old) } : room;
}
