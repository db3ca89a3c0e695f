// A room's news: which events everyone may see, how they are worded, and how many are kept.
import { describeEvent } from '../dealer/describe-event.js';
import type { RuleError } from '../game/rules/rule-error.js';
import type { RoomContext } from './room-context.js';
import type { News, RoomEvent } from './room-events.js';
import type { Room } from './room-state.js';

/** How many items are kept from before the latest change. */
const OLD_NEWS_KEPT = 20;

/**
 * Returns the sentence for an event, or undefined if the event is not news. News shows the whole
 * event to every player and spectator, so each kind is listed here, and a new kind does not compile
 * until someone has decided whether it is public.
 */
function newsTextOf(event: RoomEvent): string | undefined {
  switch (event.kind) {
    case 'sat-down':
      return `${event.player} sits down`;
    case 'queued':
      return `${event.player} waits for a seat`;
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
      return event.code === 'endless-round'
        ? `The bots stop, since ${event.reason}`
        : `The bots stop: ${event.reason}`;

    case 'dealt':
    case 'played':
    case 'drew':
    case 'reversed':
    case 'passed-over':
    case 'penalty-waiting':
    case 'passed':
    case 'called':
    case 'caught':
    case 'challenged':
    case 'swapped':
    case 'rotated':
    case 'won':
    case 'scored':
    case 'match-won':
      return describeEvent(event);

    // A hand is secret.
    case 'showed':
      return undefined;

    // Players learn these from their view or from another event.
    case 'joined':
    case 'turn':
    case 'gave-back':
    case 'swap-owed':
    case 'received':
      return undefined;
  }
}

/** Adds events to the room's news, and leaves out those that are not news. */
export function withNews(room: Room, ...events: readonly RoomEvent[]): Room {
  const news = [...room.news];
  for (const event of events) {
    const text = newsTextOf(event);
    const lastId = news.at(-1)?.id ?? 0;
    if (text !== undefined) news.push({ id: lastId + 1, text, event });
  }
  return { ...room, news };
}

/** Adds an event unless it repeats the latest item, so that a lasting problem is reported once. */
export const withNewsOnce = (room: Room, event: RoomEvent): Room =>
  room.news.at(-1)?.text === newsTextOf(event) ? room : withNews(room, event);

/** Tells the players which rules have stopped automatic play, and tells the operator why. */
export function withRuleErrorNews(room: Room, error: RuleError, context: RoomContext): Room {
  context.ruleErrors.report(room, error);
  return withNewsOnce(room, {
    kind: 'bots-stopped',
    code: error.code,
    reason: error.publicMessage,
  });
}

/** The start of a failure's message, which says no more than which rules could be to blame. */
const NAMES_OF_FAILED_RULES = /^(the rule|one of the rules) [a-z\d-]+(, [a-z\d-]+)* failed/;

/** Release 1.1.0 stored all that a rule threw in the news, and that may name a hidden card. */
export function withoutRuleErrorText(item: News): News {
  if (item.event?.kind !== 'bots-stopped' || item.event.code !== 'rule-failed') return item;
  const reason = NAMES_OF_FAILED_RULES.exec(item.event.reason)?.[0] ?? 'a rule failed';
  const event = { ...item.event, reason };
  return { id: item.id, text: newsTextOf(event)!, event };
}

/** If a change has added news, drops the oldest items. All that the change added is kept. */
export function withoutOldNews(before: Room, after: Room): Room {
  const hasAddedNews = after.news.length > before.news.length;
  const countToDrop = before.news.length - OLD_NEWS_KEPT;
  return hasAddedNews && countToDrop > 0
    ? { ...after, news: after.news.slice(countToDrop) }
    : after;
}
