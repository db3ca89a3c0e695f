import { DEFAULT_NAMES } from '../dealer/seating.js';

/** Throws a RangeError if a simulation cannot have this many players. */
export function assertPlayerCount(players: number): void {
  if (!Number.isInteger(players) || players < 2 || players > DEFAULT_NAMES.length)
    throw new RangeError(`players must be a whole number from 2 to ${DEFAULT_NAMES.length}`);
}
