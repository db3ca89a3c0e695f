// Dealing and acting in a room. The dealer does the work, and the room records the outcome.
import { dealRoundWith, takeActionWith, takeListedAction } from '../dealer/dealer.js';
import { joinMatchWith } from '../dealer/join-match.js';
import type { MatchUpdate } from '../dealer/match.js';
import { undealtMatch } from '../dealer/seating.js';
import { andThen, ok, refuse, type Result } from '../result.js';
import { endIfLastRound } from './early-end.js';
import { queueOf, seatLatecomers } from './latecomers.js';
import type { RoomContext } from './room-context.js';
import { withNews } from './room-news.js';
import { roomStatus, seatNamesOf } from './room-queries.js';
import { refuseMatchOver, refuseNotDealt } from './room-refusals.js';
import type { Room } from './room-state.js';
import { combineUpdates, updateWithoutPlay, type RoomUpdate } from './room-update.js';

/** This is far more than a match to 100,000 points needs. */
const MAX_LOG_LINES = 1_000_000;

export const isLogFull = (room: Room): boolean => room.lines >= MAX_LOG_LINES;

/** Deals the next round, with any latecomers in it. The first deal also starts the match. */
export function dealInRoom(room: Room, context: RoomContext): Result<RoomUpdate> {
  if (room.ended) return refuseMatchOver();
  const joined = joinLatecomers(room, context);
  return andThen(startRound(joined.room, context), (dealt) => ok(combineUpdates(joined, dealt)));
}

/** Between two rounds, gives each latecomer a seat in the room and a place in the match. */
function joinLatecomers(room: Room, { catalogue }: RoomContext): RoomUpdate {
  if (roomStatus(room) !== 'round-over') return updateWithoutPlay(room);
  let match = room.match!;
  const lines: string[] = [];
  for (const { name } of queueOf(room)) {
    const joined = joinMatchWith(catalogue, match, name);
    match = joined.match;
    lines.push(...joined.lines);
  }
  const seated = { ...seatLatecomers(room), match, lines: room.lines + lines.length };
  return { room: seated, lines, restartsWait: false };
}

function startRound(room: Room, { catalogue, random }: RoomContext): Result<RoomUpdate> {
  const match = room.match ? ok(room.match) : undealtMatch(seatNamesOf(room), room.options);
  if (!match.ok) return match;
  const dealt = dealRoundWith(catalogue, match.value, random);
  if (!dealt.ok) return dealt;
  return recordMatchUpdate({ ...room, linesBeforeRound: room.lines }, dealt.value);
}

export function actInRoom(
  room: Room,
  player: string,
  action: string,
  { catalogue, random }: RoomContext,
): Result<RoomUpdate> {
  if (!room.match) return refuseNotDealt();
  if (room.ended) return refuseMatchOver();
  const taken = takeActionWith(catalogue, room.match, player, action, random);
  if (!taken.ok) return taken;
  return recordMatchUpdate(room, taken.value);
}

/** Like `actInRoom`, for an action that has just been listed. Only a full log can refuse it. */
export function takeListedActionInRoom(
  room: Room,
  player: string,
  action: string,
  { catalogue, random }: RoomContext,
): Result<RoomUpdate> {
  const taken = takeListedAction(catalogue, room.match!, player, action, random);
  return andThen(taken, (update) => recordMatchUpdate(room, update));
}

function recordMatchUpdate(room: Room, { match, lines, events }: MatchUpdate): Result<RoomUpdate> {
  if (isLogFull(room)) return refuse('log-full', 'the log has reached a million lines');
  const played = withNews({ ...room, match, lines: room.lines + lines.length }, ...events);
  const isCallOrCatch = events.some(({ kind }) => kind === 'called' || kind === 'caught');
  return ok({ room: endIfLastRound(played), lines, restartsWait: !isCallOrCatch });
}
