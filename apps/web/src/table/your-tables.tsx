import type { VNode } from 'preact';
import { hrefOf } from '../route.js';
import { unfinishedTables, type TableSummary } from './recent-tables.js';

const MAX_NAMES = 3;

function describePlayers({ others }: TableSummary): string {
  if (others.length === 0) return 'your table';
  const names = others.slice(0, MAX_NAMES).join(', ');
  const unnamedCount = others.length - MAX_NAMES;
  return unnamedCount > 0 ? `Uno with ${names} and ${unnamedCount} more` : `Uno with ${names}`;
}

function describeProgress({ round, at }: TableSummary): string {
  const progress = round > 0 ? `Round ${round}` : 'Not dealt yet';
  const time = new Date(at).toLocaleString('en', {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: 'numeric',
  });
  return `${progress} · ${time}`;
}

/** Links back to the unfinished tables where this browser has a seat. */
export function YourTables({ limit }: { limit: number }): VNode | null {
  const tables = unfinishedTables().slice(0, limit);
  if (tables.length === 0) return null;
  return (
    <ul class="your-tables" aria-label="Your tables">
      {tables.map(({ id, summary }) => (
        <li key={id}>
          <a href={hrefOf({ screen: 'table', id })}>
            <b>Back to {summary ? describePlayers(summary) : 'your last table'}</b>
            {summary && <small>{describeProgress(summary)}</small>}
          </a>
        </li>
      ))}
    </ul>
  );
}
