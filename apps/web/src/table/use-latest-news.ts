import type { News, RoomView } from '@arbitro/domain-uno';
import { useRef } from 'preact/hooks';
import { changesTopCard } from './events.js';

function newsSinceTopCard(news: readonly News[]): readonly News[] {
  return news.slice(news.findLastIndex(({ event }) => changesTopCard(event)));
}

/**
 * Returns the news items that the table's last change added, and the same array until more arrive.
 * When a table is first opened, it returns all that has happened since the top card was played.
 */
export function useLatestNews({ news }: RoomView): readonly News[] {
  const latest = useRef<readonly News[]>([]);
  const lastSeenId = latest.current.at(-1)?.id;
  const newestId = news.at(-1)?.id ?? 0;
  // The ids go down if the table has been restored from a backup.
  const mustStartAfresh = lastSeenId === undefined || newestId < lastSeenId;
  if (mustStartAfresh) latest.current = newsSinceTopCard(news);
  else if (newestId > lastSeenId) latest.current = news.filter(({ id }) => id > lastSeenId);
  return latest.current;
}
