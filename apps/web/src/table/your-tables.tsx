import type { VNode } from 'preact';
import { ErrorNotice } from '../notice.js';
import { hrefOf } from '../route.js';
import { capitalise } from '../text.js';
import { useRequest } from '../use-request.js';
import { unfinishedTables, type TableSummary } from './recent-tables.js';
import { goToRematch } from './rematch.js';
import { useMissedRematches } from './use-missed-rematches.js';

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

/** Links back to the unfinished tables where this browser has a seat, and into rematches. */
export function YourTables({ limit }: { limit: number }): VNode | null {
  const tables = unfinishedTables().slice(0, limit);
  const rematches = useMissedRematches().slice(0, limit);
  const request = useRequest();
  if (tables.length + rematches.length === 0) return null;
  return (
    <ul class="your-tables" aria-label="Your tables">
      {rematches.map(({ finished, summary }) => (
        <li key={finished.id}>
          <button
            type="button"
            onClick={() => request.run(() => goToRematch(finished, { deal: true }))}
          >
            <b>Join the rematch</b>
            <small>{capitalise(describePlayers(summary))}</small>
          </button>
        </li>
      ))}
      {request.error && (
        <li>
          <ErrorNotice text={request.error} />
        </li>
      )}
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
