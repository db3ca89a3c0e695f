import { andThen, ok, type Result } from '../result.js';
import type { Room } from './room-state.js';

/** A room after a change that has not been saved yet. */
export interface RoomUpdate {
  readonly room: Room;
  /** The lines to add to the room's log. */
  readonly lines: readonly string[];
  /**
   * True if the next player gets the full time to act: after a deal, a move or a timeout. It is
   * false after a call of UNO, a catch or a change of seats.
   */
  readonly restartsWait: boolean;
}

/** The update for a change in which nothing was played, such as a change of seats. */
export const updateWithoutPlay = (room: Room): RoomUpdate => ({
  room,
  lines: [],
  restartsWait: false,
});

/** Like `updateWithoutPlay`, for a change that may have been refused. */
export const asUpdate = (changed: Result<Room>): Result<RoomUpdate> =>
  andThen(changed, (room) => ok(updateWithoutPlay(room)));

/** Joins two updates into one. `second` must have been made from the room of `first`. */
export const combineUpdates = (first: RoomUpdate, second: RoomUpdate): RoomUpdate => ({
  room: second.room,
  lines: [...first.lines, ...second.lines],
  restartsWait: first.restartsWait || second.restartsWait,
});
