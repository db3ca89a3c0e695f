// A new room: its options checked, and its first seats taken.
import { resolveMatchOptions } from '../dealer/seating.js';
import { ok, refuse, type Result } from '../result.js';
import type { RoomContext } from './room-context.js';
import { dealInRoom, updateWithoutPlay, type RoomUpdate } from './room-play.js';
import type { Room, RoomOptions } from './room-state.js';
import { seatBot, seatPerson, withoutMisses, type NewBot } from './seat-changes.js';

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

function newRoom(id: string, given: RoomOptions, context: RoomContext): Result<Room> {
  const { pace = USUAL_PACE, clock, rounds, level } = given;
  const settled = resolveMatchOptions(given, context.catalogue);
  if (!settled.ok) return settled;
  const bad = outOfRange(given) ?? context.bots.findLevelError(level);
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

export function createHostedRoom(
  id: string,
  host: string,
  tokenHash: string,
  options: RoomOptions,
  context: RoomContext,
): Result<Room> {
  const { bots = 0 } = options;
  let room = newRoom(id, options, context);
  if (!room.ok) return room;
  if (!Number.isInteger(bots) || bots < 0)
    return refuse('bad-option', 'bots must be a whole number');
  room = seatPerson(room.value, host, tokenHash);
  for (let i = 0; i < bots && room.ok; i++) room = seatBot(room.value, {}, context);
  return asOption(room);
}

export function createBotRoom(
  id: string,
  bots: readonly NewBot[],
  options: RoomOptions,
  context: RoomContext,
): Result<RoomUpdate> {
  let room = newRoom(id, options, context);
  const named = bots.flatMap(({ name }) => name ?? []);
  for (const bot of bots) if (room.ok) room = asOption(seatBot(room.value, bot, context, named));
  return room.ok ? dealInRoom(room.value, context) : room;
}

/** The room that `old.rematch` names. */
export function createRematchRoom(
  old: Room,
  isDealt: boolean,
  context: RoomContext,
): Result<RoomUpdate> {
  const room = { ...emptyRoom(old.rematch!, old), seats: old.seats.map(withoutMisses) };
  return isDealt ? dealInRoom(room, context) : ok(updateWithoutPlay(room));
}
