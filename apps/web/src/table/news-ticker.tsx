import type { News, RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { asSentence } from '../text.js';
import { newsTextFor } from './news-text.js';

const MAX_VISIBLE_ITEMS = 2;
/** More items are in the page than are visible, so that a screen reader announces each new one. */
const MAX_ITEMS = 20;

/** The ticker has only two lines, so it leaves out the missed turn that follows a penalty. */
function visibleIdsOf(news: readonly News[]): number[] {
  const isMissedTurnAfterPenalty = (index: number): boolean =>
    news[index]?.event?.kind === 'passed-over' && news[index - 1]?.event?.kind === 'drew';
  return news
    .filter((_, index) => !isMissedTurnAfterPenalty(index))
    .slice(-MAX_VISIBLE_ITEMS)
    .map(({ id }) => id);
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
            {`${asSentence(newsTextFor(item, table.you?.name))} `}
          </span>
        ))}
      </p>
    </div>
  );
}
