// The queue of people who have asked for a seat after the first deal.
import { findName } from '../dealer/player-names.js';
import { admitPlayer } from '../dealer/seating.js';
import { ok, refuse, type Result } from '../result.js';
import { withNews } from './room-news.js';
import { roomStatus, seatWithToken } from './room-queries.js';
import { refuseAlreadyDealt, refuseMatchOver, refuseNotDealt } from './room-refusals.js';
import type { Latecomer, Room } from './room-state.js';

export const queueOf = (room: Room): readonly Latecomer[] => room.queue ?? [];

export const latecomerWithToken = (
  room: Room,
  tokenHash: string | undefined,
): Latecomer | undefined => queueOf(room).find((latecomer) => latecomer.tokenHash === tokenHash);

/** Finds a latecomer by a name that a user has typed, which may differ in case or Unicode form. */
export const latecomerWithName = (room: Room, typedName: string): Latecomer | undefined =>
  queueOf(room).find(({ name }) => findName([name], typedName) !== undefined);

/** Repeating a request with the same token and name changes nothing, even after it got its seat. */
export function addToQueue(room: Room, typedName: string, tokenHash: string): Result<Room> {
  if (!room.match) return refuseNotDealt();
  const known = seatWithToken(room, tokenHash) ?? latecomerWithToken(room, tokenHash);
  if (known && findName([known.name], typedName.trim())) return ok(room);
  if (roomStatus(room) === 'over') return refuseMatchOver();
  if (!room.options.latecomers) return refuseAlreadyDealt();
  if (known) return refuse('duplicate-name', `you are at this table already, as ${known.name}`);

  const takenNames = [...room.seats, ...queueOf(room)].map(({ name }) => name);
  const name = admitPlayer(typedName, takenNames, room.options);
  if (!name.ok) return name;
  const queue = [...queueOf(room), { name: name.value, tokenHash }];
  return ok(withNews({ ...room, queue }, { kind: 'queued', player: name.value }));
}

export function removeFromQueue(room: Room, { name }: Latecomer): Room {
  const queue = queueOf(room).filter((latecomer) => latecomer.name !== name);
  return withNews({ ...room, queue }, { kind: 'left', player: name });
}

/** Gives every latecomer a seat after the existing ones, in the order in which they asked. */
export function seatLatecomers(room: Room): Room {
  const latecomers = queueOf(room);
  if (latecomers.length === 0) return room;
  const seats = [...room.seats, ...latecomers.map((latecomer) => ({ ...latecomer, bot: false }))];
  const events = latecomers.map(({ name }) => ({ kind: 'sat-down', player: name }) as const);
  return withNews({ ...room, seats, queue: [] }, ...events);
}
