// Playing in a room: each function gives the next room, with the lines for its log.
import { dealRoundWith, takeActionWith } from '../dealer/dealer.js';
import type { MatchUpdate } from '../dealer/match.js';
import { undealtMatch } from '../dealer/seating.js';
import { ok, refuse, type Result } from '../result.js';
import { endAfterRounds, matchOver, notDealt } from './ending.js';
import { withNews } from './news.js';
import type { Room } from './room.js';
import type { Venue } from './venue.js';

/** Far more than a match to 100,000 points takes. */
export const MAX_LINES = 1_000_000;

export interface Next {
  readonly room: Room;
  readonly lines: readonly string[];
  /** Whether play went on, which a call, a catch or a change of seats does not make it. */
  readonly hasMoved: boolean;
}

export const unplayed = (room: Room): Next => ({ room, lines: [], hasMoved: false });

export const quietly = (room: Result<Room>): Result<Next> =>
  room.ok ? ok(unplayed(room.value)) : room;

export const followedBy = (first: Next, then: Next): Next => ({
  room: then.room,
  lines: first.lines.concat(then.lines),
  hasMoved: first.hasMoved || then.hasMoved,
});

function after(room: Room, update: Result<MatchUpdate>): Result<Next> {
  if (!update.ok) return update;
  const { match, lines, events } = update.value;
  if (room.lines >= MAX_LINES) return refuse('log-full', 'the log has reached a million lines');
  const played = withNews({ ...room, match, lines: room.lines + lines.length }, ...events);
  return ok({
    room: endAfterRounds(played),
    lines,
    hasMoved: !events.some(({ kind }) => kind === 'called' || kind === 'caught'),
  });
}

export function deal(room: Room, venue: Venue): Result<Next> {
  if (room.ended) return matchOver();
  const { match, seats, options } = room;
  const names = seats.map(({ name }) => name);
  const seated = match ? ok(match) : undealtMatch(names, options);
  if (!seated.ok) return seated;
  return after(
    { ...room, linesBeforeRound: room.lines },
    dealRoundWith(venue.catalogue, seated.value, venue.random),
  );
}

export function act(room: Room, player: string, action: string, venue: Venue): Result<Next> {
  if (!room.match) return notDealt();
  if (room.ended) return matchOver();
  return after(room, takeActionWith(venue.catalogue, room.match, player, action, venue.random));
}
