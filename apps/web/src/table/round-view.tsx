import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Felt } from './felt.js';
import { QueueSummary } from './latecomers.js';
import { Menu } from './menu.js';
import { PlayerArea } from './player-area.js';
import { describeMatchLength } from './table-rules.js';
import { useCardAnimations } from './use-card-animations.js';
import { useLatestNews } from './use-latest-news.js';
import type { SessionProps } from './use-table-session.js';

/** The screen while a round is being played. */
export function RoundView({ session }: SessionProps): VNode {
  const { table } = session;
  const root = useRef<HTMLDivElement>(null);
  const latestNews = useLatestNews(table);
  useCardAnimations(root, table, latestNews);
  return (
    <div class="round" ref={root}>
      <header>
        <a href="#/">
          <img src="favicon.svg" alt="Arbitro's home" width="28" height="28" />
        </a>
        <div class="round-title">
          <h1>
            Round {table.round} <small>{describeMatchLength(table)}</small>
          </h1>
          <QueueSummary table={table} />
        </div>
        <Menu session={session} />
      </header>
      <Felt session={session} latestNews={latestNews} />
      <PlayerArea session={session} />
    </div>
  );
}
