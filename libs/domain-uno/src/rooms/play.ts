// Playing in a room: each function gives the next room, with the lines for its log.
import { nextBotAction, type Bot } from '../dealer/bots.js';
import { dealMatch, dealRound, takeAction } from '../dealer/dealer.js';
import type { MatchUpdate } from '../dealer/match.js';
import { describeEvent } from '../dealer/news.js';
import type { Random } from '../dealer/random.js';
import { ok, refuse, type Result } from '../result.js';
import { awaitedIn, type Room } from './room.js';
import { withNews } from './seats.js';

/** Far more than a match to 100,000 points takes. */
const MAX_LINES = 1_000_000;

export interface Next {
  readonly room: Room;
  readonly lines: readonly string[];
}

export const quietly = (room: Result<Room>): Result<Next> =>
  room.ok ? ok({ room: room.value, lines: [] }) : room;

function after(room: Room, update: Result<MatchUpdate>): Result<Next> {
  if (!update.ok) return update;
  const { match, lines, events } = update.value;
  if (room.lines >= MAX_LINES) return refuse('log-full', 'the log has reached a million lines');
  const news = events.flatMap((event) => describeEvent(event) ?? []);
  return ok({
    room: withNews({ ...room, match, lines: room.lines + lines.length }, ...news),
    lines,
  });
}

export function deal(room: Room, random: Random): Result<Next> {
  const { match, seats, options } = room;
  const names = seats.map(({ name }) => name);
  const update = match ? dealRound(match, random) : dealMatch(names, random, options);
  return after({ ...room, linesBeforeRound: room.lines }, update);
}

export function act(room: Room, player: string, action: string, random: Random): Result<Next> {
  if (!room.match) return refuse('not-dealt', 'the host has not dealt yet');
  return after(room, takeAction(room.match, player, action, random));
}

function isSameWait(room: Room, before: Room): boolean {
  return (
    room.match !== null &&
    awaitedIn(room) === awaitedIn(before) &&
    room.match.table.last === before.match?.table.last
  );
}

/** Chooses the next action of a bot, which at no pace is taken here and now, and restarts the wait. */
export function settle(before: Room, next: Next, bot: Bot, random: Random, now: number): Next {
  let { room } = next;
  const lines = [...next.lines];
  const botOf = (name: string): Bot | undefined =>
    room.seats.some((seat) => seat.name === name && seat.bot) ? bot : undefined;
  // Getting up and sitting down again must not put a bot off for ever.
  const isStillDue = room.match === before.match && room.due && botOf(room.due.player);
  while (!isStillDue) {
    const due = room.match && room.lines < MAX_LINES && nextBotAction(room.match, botOf);
    const played = due && room.pace === 0 && act(room, due.player, due.action, random);
    if (!played || !played.ok) {
      room = { ...room, due: due ? { ...due, at: now + room.pace } : null };
      break;
    }
    room = played.value.room;
    lines.push(...played.value.lines);
  }
  const waitingSince = isSameWait(room, before) ? before.waitingSince : now;
  return { room: { ...room, waitingSince }, lines };
}
