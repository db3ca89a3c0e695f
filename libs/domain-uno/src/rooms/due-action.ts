// All code reads and writes `Room.due` through this file. Its stored form must not change.
import type { Room } from './room-state.js';

/** What the bots of a room do next, at the time `at`. `player` is a seat that a bot plays. */
export type DueAction =
  /** The bot takes an action that it has already chosen. */
  | { readonly kind: 'act'; readonly player: string; readonly at: number; readonly action: string }
  /** The bot deals the next round, because the room has no person to do it. */
  | { readonly kind: 'deal'; readonly player: string; readonly at: number }
  /** A rule has stopped the bots, and they try again. */
  | { readonly kind: 'retry'; readonly player: string; readonly at: number };

/**
 * The stored form has no `kind`. These two values of `action`, which no player can take, replace
 * it.
 */
const STORED_ACTIONS = { deal: 'deal', retry: '' };

export function dueActionOf({ due }: Room): DueAction | undefined {
  if (!due) return undefined;
  const { player, action, at } = due;
  if (action === STORED_ACTIONS.deal) return { kind: 'deal', player, at };
  if (action === STORED_ACTIONS.retry) return { kind: 'retry', player, at };
  return { kind: 'act', player, at, action };
}

export function withDueAction(room: Room, due: DueAction | undefined): Room {
  if (!due) return { ...room, due: null };
  const action = due.kind === 'act' ? due.action : STORED_ACTIONS[due.kind];
  return { ...room, due: { player: due.player, action, at: due.at } };
}
