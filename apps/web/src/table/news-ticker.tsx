import type { News, RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { asSentence } from '../text.js';
import { newsTextFor } from './news-text.js';
import { yourNameAt } from './table-queries.js';

const MAX_VISIBLE_ITEMS = 2;
/** More items are in the page than are visible, so that a screen reader announces each new one. */
const MAX_ITEMS = 20;

/**
 * The ticker has only two lines. It leaves out the missed turn that follows a penalty, and the pass
 * that follows a time-out. A time-out itself always stays, because it explains the moves after it.
 */
function visibleIdsOf(news: readonly News[]): number[] {
  const timeOut = news.findLast(({ event }) => event?.kind === 'clock-ran-out');
  const kindAt = (index: number): string | undefined => news[index]?.event?.kind;
  const items = news.filter((_, index) => {
    const isMissedTurnAfterPenalty =
      kindAt(index) === 'passed-over' && kindAt(index - 1) === 'drew';
    const isPassAfterTimeOut = kindAt(index) === 'passed' && timeOut !== undefined;
    return !isMissedTurnAfterPenalty && !isPassAfterTimeOut;
  });
  const latest = items.slice(-MAX_VISIBLE_ITEMS);
  if (timeOut && !latest.includes(timeOut)) latest[0] = timeOut;
  return latest.map(({ id }) => id);
}

interface Props {
  table: RoomView;
  latestNews: readonly News[];
}

/** Says what has just happened at the table. */
export function NewsTicker({ table, latestNews }: Props): VNode {
  const visibleIds = visibleIdsOf(latestNews);
  return (
    <div class="news-ticker" role="log" aria-label="What happened">
      <p>
        {table.news.slice(-MAX_ITEMS).map((item) => (
          <span key={item.id} class={visibleIds.includes(item.id) ? undefined : 'visually-hidden'}>
            {`${asSentence(newsTextFor(item, yourNameAt(table)))} `}
          </span>
        ))}
      </p>
    </div>
  );
}
