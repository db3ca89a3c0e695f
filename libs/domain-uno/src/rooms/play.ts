// Playing in a room: each function gives the next room, with the lines for its log.
import { dealRound, takeAction } from '../dealer/dealer.js';
import type { MatchUpdate } from '../dealer/match.js';
import { describeEvent } from '../dealer/news.js';
import { undealtMatch } from '../dealer/seating.js';
import { ok, refuse, type Result } from '../result.js';
import type { Room, Venue } from './room.js';
import { withNews } from './seats.js';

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

function after(room: Room, update: Result<MatchUpdate>): Result<Next> {
  if (!update.ok) return update;
  const { match, lines, events } = update.value;
  if (room.lines >= MAX_LINES) return refuse('log-full', 'the log has reached a million lines');
  const news = events.flatMap((event) => describeEvent(event) ?? []);
  return ok({
    room: withNews({ ...room, match, lines: room.lines + lines.length }, ...news),
    lines,
    hasMoved: !events.some(({ kind }) => kind === 'called' || kind === 'caught'),
  });
}

export function deal(room: Room, venue: Venue): Result<Next> {
  const { match, seats, options } = room;
  const names = seats.map(({ name }) => name);
  const seated = match ? ok(match) : undealtMatch(names, options);
  if (!seated.ok) return seated;
  return after(
    { ...room, linesBeforeRound: room.lines },
    dealRound(venue.catalogue, seated.value, venue.random),
  );
}

export function act(room: Room, player: string, action: string, venue: Venue): Result<Next> {
  if (!room.match) return refuse('not-dealt', 'the host has not dealt yet');
  return after(room, takeAction(venue.catalogue, room.match, player, action, venue.random));
}
