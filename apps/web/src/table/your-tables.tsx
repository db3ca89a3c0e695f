import type { VNode } from 'preact';
import { hrefOf } from '../route.js';
import { openTables, type Glimpse } from './seats.js';

const NAMES_SHOWN = 3;

function company({ others }: Glimpse): string {
  const more = others.length - NAMES_SHOWN;
  if (others.length === 0) return 'your table';
  return `Uno with ${others.slice(0, NAMES_SHOWN).join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

const stateOf = ({ round, at }: Glimpse): string =>
  `${round > 0 ? `Round ${round}` : 'Not dealt yet'} · ${new Date(at).toLocaleString('en', {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: 'numeric',
  })}`;

/** The way back to the tables at which this browser has a seat. */
export function YourTables({ most }: { most: number }): VNode | null {
  const tables = openTables().slice(0, most);
  if (tables.length === 0) return null;
  return (
    <ul class="your-tables" aria-label="Your tables">
      {tables.map(([id, seen]) => (
        <li key={id}>
          <a href={hrefOf({ screen: 'table', id })}>
            <b>Back to {seen ? company(seen) : 'your last table'}</b>
            {seen && <small>{stateOf(seen)}</small>}
          </a>
        </li>
      ))}
    </ul>
  );
}
