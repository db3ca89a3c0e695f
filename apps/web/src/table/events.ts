import type { News, RoomEvent } from '@arbitro/domain-uno';

type TopCardEvent = Extract<RoomEvent, { kind: 'dealt' | 'played' }>;

/** News that a release before 1.1 stored has only a text, and is left out. */
export const eventsOf = (news: readonly News[]): RoomEvent[] =>
  news.flatMap(({ event }) => event ?? []);

export const changesTopCard = (event: RoomEvent | undefined): event is TopCardEvent =>
  event?.kind === 'dealt' || event?.kind === 'played';

/**
 * Call this after a `switch` that lists every kind of event. If a kind is missing there, the call
 * does not compile. A newer server can still send a kind that this page does not know, and the page
 * then goes on with the fallback.
 */
export function fallbackForUnknownEvent<T>(_event: never, fallback: T): T {
  return fallback;
}
