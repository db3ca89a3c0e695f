import type { RoomView } from '@arbitro/domain-uno';
import { useRef } from 'preact/hooks';
import { eventsOf } from './events.js';
import { yourNameAt } from './table-queries.js';

interface Removal {
  /** True if the host has taken away the user's seat, or their place in the queue. */
  readonly wasRemoved: boolean;
  /** The news is the same for leaving and for being removed, so the page has to say which it is. */
  setIsLeaving(isLeaving: boolean): void;
}

function hasLeft({ news }: RoomView, name: string | undefined): boolean {
  const lastEvent = eventsOf(news).findLast((event) => 'player' in event && event.player === name);
  return lastEvent?.kind === 'left';
}

/** A user who was removed while the page was closed learns it only from the refused token. */
export function useRemoval(table: RoomView | undefined, wasTokenRefused: boolean): Removal {
  const user = useRef<{ lastName?: string; isLeaving?: boolean }>({}).current;
  const name = table && yourNameAt(table);
  user.lastName = name ?? user.lastName;
  const hasLostPlace =
    table !== undefined && !name && (wasTokenRefused || hasLeft(table, user.lastName));
  return {
    wasRemoved: hasLostPlace && !user.isLeaving,
    setIsLeaving: (isLeaving) => (user.isLeaving = isLeaving),
  };
}
