import { awaitedSeat } from '../dealer/awaited-seat.js';
import type { MatchView } from '../dealer/match-view.js';
import { findName } from '../dealer/player-names.js';
import { matchStatus } from '../dealer/view.js';
import type { Catalogue } from '../game/rules/catalogue.js';
import { quote } from '../log/log-error.js';
import { ok, refuse, type Result } from '../result.js';
import type { Room, Seat } from './room-state.js';

export type RoomStatus = 'waiting' | MatchView['status'];

export function roomStatus({ match, ended }: Room): RoomStatus {
  if (!match) return 'waiting';
  return ended ? 'over' : matchStatus(match);
}

export const seatNamesOf = ({ seats }: Room): string[] => seats.map(({ name }) => name);

/** The host is the first seat that a person plays. */
export const hostOf = (room: Room): Seat | undefined => room.seats.find(({ bot }) => !bot);

/**
 * Before the first deal, the room waits for the host. After it, the dealer decides who must act.
 */
export function seatWaitedFor(room: Room, catalogue: Catalogue): Seat | undefined {
  const { match, seats, ended } = room;
  if (!match) return hostOf(room);
  if (ended) return undefined;
  const index = awaitedSeat(match, catalogue.rulebookOf(match.table.rules));
  return index === null ? undefined : seats[index];
}

export const seatWithToken = (room: Room, tokenHash: string | undefined): Seat | undefined =>
  room.seats.find((seat) => seat.tokenHash === tokenHash);

/** Finds a seat by a name that a user has typed, which may differ in case or Unicode form. */
export function seatWithName(room: Room, typedName: string): Result<Seat> {
  const name = findName(seatNamesOf(room), typedName);
  const seat = room.seats.find((candidate) => candidate.name === name);
  return seat ? ok(seat) : refuse('unknown-player', `${quote(typedName)} is not at this table`);
}

export const isPlayedByBot = (room: Room, name: string): boolean =>
  room.seats.some((seat) => seat.name === name && seat.bot);
