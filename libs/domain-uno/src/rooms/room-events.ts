import type { GameEvent } from '../game/events.js';

/** One thing that happened in a room. Later releases may add kinds. */
export type RoomEvent =
  | GameEvent
  | { readonly kind: 'sat-down'; readonly player: string }
  /** A seat was emptied, before the deal. */
  | { readonly kind: 'left'; readonly player: string }
  | { readonly kind: 'bot-took-seat'; readonly player: string }
  | { readonly kind: 'came-back'; readonly player: string }
  /** The moves that were made for the player follow. */
  | { readonly kind: 'clock-ran-out'; readonly player: string }
  /** Before anyone reached the target: `by` the host, or null after the last of the `rounds`. */
  | { readonly kind: 'ended'; readonly by: string | null; readonly winner: string | null }
  | {
      readonly kind: 'bots-stopped';
      readonly code: 'endless-round' | 'rule-failed' | 'no-way-on';
      readonly reason: string;
    };

/** Something that happened. `id` rises, so a client can tell what is new to it. */
export interface News {
  readonly id: number;
  readonly text: string;
  /** The same as data. An item that a release before 1.1 stored has none. */
  readonly event?: RoomEvent;
}
