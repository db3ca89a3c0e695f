import type { GameEvent } from '../game/events.js';

/** One thing that happened in a room. Later releases may add kinds. */
export type RoomEvent =
  | GameEvent
  | { readonly kind: 'sat-down'; readonly player: string }
  /** The player asked for a seat after the first deal, and waits for the next one. */
  | { readonly kind: 'queued'; readonly player: string }
  /** The player left or was removed, either before the first deal or from the queue. */
  | { readonly kind: 'left'; readonly player: string }
  | { readonly kind: 'bot-took-seat'; readonly player: string }
  /** The player took their seat back from a bot. */
  | { readonly kind: 'came-back'; readonly player: string }
  /** The events that follow this one are the moves that the room made for the player. */
  | { readonly kind: 'clock-ran-out'; readonly player: string }
  /**
   * The match ended before anyone reached the target score. `by` is the host who ended it, or null
   * if it ended because the last of its `rounds` was played.
   */
  | { readonly kind: 'ended'; readonly by: string | null; readonly winner: string | null }
  | {
      readonly kind: 'bots-stopped';
      readonly code: 'endless-round' | 'rule-failed' | 'no-way-on';
      readonly reason: string;
    };

/** An event that everyone in a room may see, with a sentence that describes it. */
export interface News {
  /** Each item has a higher id than the one before, so a client can tell which items are new. */
  readonly id: number;
  readonly text: string;
  /** The event as data. It is missing from items that were stored by a release before 1.1. */
  readonly event?: RoomEvent;
}
