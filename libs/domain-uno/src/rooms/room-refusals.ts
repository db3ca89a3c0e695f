// The refusals that several use cases of a room share.
import { refuse, type Result } from '../result.js';
import type { RoomContext } from './room-context.js';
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

/** Another program that shares the store may have saved a room with its own rules or bots. */
export function refuseUnlessPlayable(
  room: Room,
  { catalogue, bots }: RoomContext,
): Result<never> | undefined {
  const needs = (what: string): string => `this table needs ${what}, which this program lacks`;
  const rule = catalogue.findUnknown([...room.options.rules, ...(room.match?.table.rules ?? [])]);
  if (rule !== undefined) return refuse('unknown-rule', needs(`the rule ${rule}`));
  const level = bots.findUnknownLevel(room);
  if (level !== undefined) return refuse('unknown-level', needs(`the bot ${level}`));
  return undefined;
}
