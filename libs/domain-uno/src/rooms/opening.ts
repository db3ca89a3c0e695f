// A new room: its options checked, and its first seats taken.
import { resolveMatchOptions } from '../dealer/seating.js';
import { ok, refuse, type Result } from '../result.js';
import { deal, unplayed, type Next } from './play.js';
import type { Room, RoomOptions } from './room.js';
import type { Venue } from './venue.js';
import { seatBot, sit, withoutMisses, type NewBot } from './seats.js';

const USUAL_PACE = 900;

const RANGES = [
  { name: 'pace', what: 'a whole number of milliseconds', least: 0, most: 5000 },
  { name: 'clock', what: 'a whole number of seconds', least: 5, most: 600 },
  { name: 'rounds', what: 'a whole number', least: 1, most: 1000 },
] as const;

function outOfRange(options: RoomOptions): string | undefined {
  for (const { name, what, least, most } of RANGES) {
    const value = options[name];
    if (value !== undefined && !(Number.isInteger(value) && value >= least && value <= most))
      return `${name} must be ${what} from ${least} to ${most}`;
  }
  return undefined;
}

const emptyRoom = (id: string, { options, pace }: Pick<Room, 'options' | 'pace'>): Room => ({
  id,
  options,
  pace,
  seats: [],
  match: null,
  news: [],
  due: null,
  waitingSince: 0,
  lines: 0,
  linesBeforeRound: 0,
  rematch: null,
});

function newRoom(id: string, given: RoomOptions, venue: Venue): Result<Room> {
  const { pace = USUAL_PACE, clock, rounds, level } = given;
  const settled = resolveMatchOptions(given, venue.catalogue);
  if (!settled.ok) return settled;
  const bad = outOfRange(given) ?? venue.kinds.whyUnknown(level);
  if (bad) return refuse('bad-option', bad);
  const options = {
    ...settled.value,
    ...(clock !== undefined && { clock }),
    ...(rounds !== undefined && { rounds }),
    ...(level !== undefined && { level }),
  };
  return ok(emptyRoom(id, { options, pace }));
}

/** Too many bots are a bad option, since there is no table yet that could be full. */
const asOption = (room: Result<Room>): Result<Room> =>
  room.ok || room.refusal.code !== 'table-full' ? room : refuse('bad-option', room.refusal.message);

export function roomOfHost(
  id: string,
  host: string,
  tokenHash: string,
  options: RoomOptions,
  venue: Venue,
): Result<Room> {
  const { bots = 0 } = options;
  let room = newRoom(id, options, venue);
  if (!room.ok) return room;
  if (!Number.isInteger(bots) || bots < 0)
    return refuse('bad-option', 'bots must be a whole number');
  room = sit(room.value, host, tokenHash);
  for (let i = 0; i < bots && room.ok; i++) room = seatBot(room.value, {}, venue);
  return asOption(room);
}

export function roomOfBots(
  id: string,
  bots: readonly NewBot[],
  options: RoomOptions,
  venue: Venue,
): Result<Next> {
  let room = newRoom(id, options, venue);
  const named = bots.flatMap(({ name }) => name ?? []);
  for (const bot of bots) if (room.ok) room = asOption(seatBot(room.value, bot, venue, named));
  return room.ok ? deal(room.value, venue) : room;
}

/** The room that `old.rematch` names. */
export function roomOfRematch(old: Room, isDealt: boolean, venue: Venue): Result<Next> {
  const room = { ...emptyRoom(old.rematch!, old), seats: old.seats.map(withoutMisses) };
  return isDealt ? deal(room, venue) : ok(unplayed(room));
}
