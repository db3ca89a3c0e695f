// Creating a room: checking its options and filling its first seats.
import { resolveMatchOptions } from '../dealer/seating.js';
import { ok, refuse, type Result } from '../result.js';
import { seatLatecomers } from './latecomers.js';
import type { RoomContext } from './room-context.js';
import type { Room, RoomOptions } from './room-state.js';
import { seatBot, seatPerson, withoutMisses, type NewBot } from './seat-changes.js';

const DEFAULT_PACE_MS = 900;

/** A timer in Node can wait for 24 days at most, so it can wait for the longest clock. */
const SECONDS_IN_A_WEEK = 7 * 24 * 60 * 60;

const OPTION_RANGES = [
  { name: 'pace', expected: 'a whole number of milliseconds', min: 0, max: 60_000 },
  { name: 'clock', expected: 'a whole number of seconds', min: 5, max: SECONDS_IN_A_WEEK },
  { name: 'rounds', expected: 'a whole number', min: 1, max: 1000 },
] as const;

/** Creates a room with its host and the number of bots that the options ask for. */
export function createHostedRoom(
  id: string,
  host: { readonly name: string; readonly tokenHash: string },
  options: RoomOptions,
  context: RoomContext,
): Result<Room> {
  const empty = createEmptyRoom(id, options, context);
  if (!empty.ok) return empty;
  const { bots: botCount = 0 } = options;
  if (!Number.isInteger(botCount) || botCount < 0)
    return refuse('bad-option', 'bots must be a whole number');
  let room = seatPerson(empty.value, host.name, host.tokenHash);
  for (let i = 0; i < botCount && room.ok; i++) room = seatBot(room.value, {}, context);
  return tableFullAsBadOption(room);
}

/** Creates a room in which only bots play. */
export function createBotRoom(
  id: string,
  bots: readonly NewBot[],
  options: RoomOptions,
  context: RoomContext,
): Result<Room> {
  let room = createEmptyRoom(id, options, context);
  const reservedNames = bots.flatMap(({ name }) => name ?? []);
  for (const bot of bots) if (room.ok) room = seatBot(room.value, bot, context, reservedNames);
  return tableFullAsBadOption(room);
}

/** Creates the room whose id is `finished.rematch`, with the same options, seats and latecomers. */
export const createRematchRoom = (finished: Room): Room => ({
  ...initialRoom(finished.rematch!, finished.options, finished.pace),
  seats: seatLatecomers(finished).seats.map(withoutMisses),
});

function createEmptyRoom(id: string, given: RoomOptions, context: RoomContext): Result<Room> {
  const { pace = DEFAULT_PACE_MS, clock, rounds, level, latecomers } = given;
  const matchOptions = resolveMatchOptions(given, context.catalogue);
  if (!matchOptions.ok) return matchOptions;
  const error = findRangeError(given) ?? context.bots.findLevelError(level);
  if (error) return refuse('bad-option', error);
  const options = {
    ...matchOptions.value,
    ...(clock !== undefined && { clock }),
    ...(rounds !== undefined && { rounds }),
    ...(level !== undefined && { level }),
    ...(latecomers === true && { latecomers }),
  };
  return ok(initialRoom(id, options, pace));
}

function findRangeError(options: RoomOptions): string | undefined {
  for (const { name, expected, min, max } of OPTION_RANGES) {
    const value = options[name];
    if (value === undefined) continue;
    const isInRange = Number.isInteger(value) && value >= min && value <= max;
    if (!isInRange) return `${name} must be ${expected} from ${min} to ${max}`;
  }
  return undefined;
}

const initialRoom = (id: string, options: Room['options'], pace: number): Room => ({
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

/** Asking for too many bots is a bad option, because no table exists yet that could be full. */
function tableFullAsBadOption(room: Result<Room>): Result<Room> {
  if (room.ok || room.refusal.code !== 'table-full') return room;
  return refuse('bad-option', room.refusal.message);
}
