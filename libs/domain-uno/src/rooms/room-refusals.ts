// The refusals that several changes to a room share.
import { refuse, type Result } from '../result.js';
import { hostOf } from './room-queries.js';
import type { Room, Seat } from './room-state.js';

export const refuseNotDealt = (): Result<never> =>
  refuse('not-dealt', 'the host has not dealt yet');

export const refuseAlreadyDealt = (): Result<never> =>
  refuse('already-dealt', 'the match has begun');

export const refuseMatchOver = (): Result<never> => refuse('game-over', 'the match is over');

/** Returns undefined for the host. `task` completes the sentence "only the host may…". */
export function refuseUnlessHost(room: Room, seat: Seat, task: string): Result<never> | undefined {
  const host = hostOf(room)!.name;
  if (seat.name === host) return undefined;
  return refuse('not-the-host', `only the host, ${host}, may ${task}`);
}
