import type { RoomView } from '@arbitro/domain-uno';
import { useRef } from 'preact/hooks';
import { eventsOf } from './events.js';
import { storedByTable } from './stored-by-table.js';
import { yourNameAt } from './table-queries.js';

/**
 * The tables that the user has chosen to leave. The server reports leaving and being removed in the
 * same way, so the browser has to remember which it was, for all its tabs.
 */
export const tablesLeftByChoice = storedByTable<true>('arbitro.left.1', (value) => value === true);

function hasLeft({ news }: RoomView, name: string | undefined): boolean {
  const lastEvent = eventsOf(news).findLast((event) => 'player' in event && event.player === name);
  return lastEvent?.kind === 'left';
}

/** Returns true if the host has taken away the user's seat, or their place in the queue. */
export function useWasRemoved(table: RoomView | undefined, wasTokenRefused: boolean): boolean {
  const lastName = useRef<string | undefined>(undefined);
  if (!table) return false;
  const name = yourNameAt(table);
  lastName.current = name ?? lastName.current;
  // A user who was removed while the page was closed learns it only from the refused token.
  const hasLostPlace = !name && (wasTokenRefused || hasLeft(table, lastName.current));
  return hasLostPlace && !tablesLeftByChoice.get(table.id);
}
