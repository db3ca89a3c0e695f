import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Dock } from './dock.js';
import { Felt } from './felt.js';
import { Menu } from './menu.js';
import { useLatestNews } from './news.js';
import { goalOf } from './terms.js';
import { useTravel } from './travel.js';
import type { Sitting } from './use-table.js';

/** A round under way. */
export function Play(sitting: Sitting): VNode {
  const { table } = sitting;
  const root = useRef<HTMLDivElement>(null);
  const news = useLatestNews(table);
  useTravel(root, table, news);
  return (
    <div class="table" ref={root}>
      <header>
        <a href="#/">
          <img src="favicon.svg" alt="Arbitro's home" width="28" height="28" />
        </a>
        <h1>
          Round {table.round} <small>{goalOf(table)}</small>
        </h1>
        <Menu {...sitting} />
      </header>
      <Felt sitting={sitting} news={news} />
      <Dock {...sitting} />
    </div>
  );
}
