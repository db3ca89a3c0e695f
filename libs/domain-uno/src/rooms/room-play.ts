// Playing in a room: each function gives the next room, with the lines for its log.
import { dealRoundWith, takeActionWith } from '../dealer/dealer.js';
import type { MatchUpdate } from '../dealer/match.js';
import { undealtMatch } from '../dealer/seating.js';
import { ok, refuse, type Result } from '../result.js';
import { endIfLastRound, refuseMatchOver, refuseNotDealt } from './early-end.js';
import type { RoomContext } from './room-context.js';
import { withNews } from './room-news.js';
import type { Room } from './room-state.js';

/** Far more than a match to 100,000 points takes. */
export const MAX_LOG_LINES = 1_000_000;

export interface RoomUpdate {
  readonly room: Room;
  readonly lines: readonly string[];
  /** Whether play went on, which a call, a catch or a change of seats does not make it. */
  readonly restartsWait: boolean;
}

export const updateWithoutPlay = (room: Room): RoomUpdate => ({
  room,
  lines: [],
  restartsWait: false,
});

export const asUpdate = (room: Result<Room>): Result<RoomUpdate> =>
  room.ok ? ok(updateWithoutPlay(room.value)) : room;

export const combineUpdates = (first: RoomUpdate, then: RoomUpdate): RoomUpdate => ({
  room: then.room,
  lines: first.lines.concat(then.lines),
  restartsWait: first.restartsWait || then.restartsWait,
});

function after(room: Room, update: Result<MatchUpdate>): Result<RoomUpdate> {
  if (!update.ok) return update;
  const { match, lines, events } = update.value;
  if (room.lines >= MAX_LOG_LINES) return refuse('log-full', 'the log has reached a million lines');
  const played = withNews({ ...room, match, lines: room.lines + lines.length }, ...events);
  return ok({
    room: endIfLastRound(played),
    lines,
    restartsWait: !events.some(({ kind }) => kind === 'called' || kind === 'caught'),
  });
}

export function dealInRoom(room: Room, context: RoomContext): Result<RoomUpdate> {
  if (room.ended) return refuseMatchOver();
  const { match, seats, options } = room;
  const names = seats.map(({ name }) => name);
  const seated = match ? ok(match) : undealtMatch(names, options);
  if (!seated.ok) return seated;
  return after(
    { ...room, linesBeforeRound: room.lines },
    dealRoundWith(context.catalogue, seated.value, context.random),
  );
}

export function actInRoom(
  room: Room,
  player: string,
  action: string,
  context: RoomContext,
): Result<RoomUpdate> {
  if (!room.match) return refuseNotDealt();
  if (room.ended) return refuseMatchOver();
  return after(room, takeActionWith(context.catalogue, room.match, player, action, context.random));
}
