// Sitting down, getting up, and handing a seat to a bot and back.
import { admit, findLookalike, findName, NAMES, settleOptions } from '../dealer/seating.js';
import { quote } from '../log/log-error.js';
import { ok, refuse, type Result } from '../result.js';
import {
  awaitedIn,
  HAND_OVER_MS,
  hostOf,
  seatWith,
  type Room,
  type RoomOptions,
  type Seat,
  type Venue,
} from './room.js';

const PACE = { usual: 900, most: 5000 };
const NEWS_KEPT = 20;

export function withNews(room: Room, ...texts: string[]): Room {
  const last = room.news.at(-1)?.id ?? 0;
  const news = room.news.concat(texts.map((text, i) => ({ id: last + 1 + i, text })));
  return { ...room, news: news.slice(-NEWS_KEPT) };
}

const namesIn = ({ seats }: Room): string[] => seats.map(({ name }) => name);

const dealtAlready = (): Result<never> => refuse('already-dealt', 'the match has begun');

export const emptyRoom = (id: string, { options, pace }: Pick<Room, 'options' | 'pace'>): Room => ({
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

export function newRoom(
  id: string,
  host: string,
  tokenHash: string,
  given: RoomOptions,
  venue: Venue,
): Result<Room> {
  const { bots = 0, pace = PACE.usual } = given;
  const options = settleOptions(given, venue.catalogue);
  if (!options.ok) return options;
  if (!Number.isInteger(pace) || pace < 0 || pace > PACE.most)
    return refuse(
      'bad-option',
      `pace must be a whole number of milliseconds from 0 to ${PACE.most}`,
    );
  if (!Number.isInteger(bots) || bots < 0)
    return refuse('bad-option', 'bots must be a whole number');
  let room = sit(emptyRoom(id, { options: options.value, pace }), host, tokenHash);
  for (let i = 0; i < bots && room.ok; i++) room = seatBot(room.value);
  return room.ok || room.refusal.code !== 'table-full'
    ? room
    : refuse('bad-option', room.refusal.message);
}

export function sit(room: Room, typed: string, tokenHash: string | null): Result<Room> {
  if (room.match) return dealtAlready();
  const taken = tokenHash !== null && seatWith(room, tokenHash);
  if (taken) return refuse('duplicate-name', `you are at this table already, as ${taken.name}`);
  const name = admit(typed, namesIn(room), room.options);
  if (!name.ok) return name;
  const seats = [...room.seats, { name: name.value, tokenHash, bot: tokenHash === null }];
  return ok(withNews({ ...room, seats }, `${name.value} sits down`));
}

export const seatBot = (room: Room): Result<Room> =>
  sit(room, NAMES.find((name) => !findLookalike(namesIn(room), name)) ?? '', null);

export function byHost(room: Room, seat: Seat, what: string): Result<Room> {
  const host = hostOf(room)!.name;
  return host === seat.name
    ? ok(room)
    : refuse('not-the-host', `only the host, ${host}, may ${what}`);
}

function seatNamed(room: Room, typed: string): Result<Seat> {
  const name = findName(namesIn(room), typed);
  const seat = room.seats.find((each) => each.name === name);
  return seat ? ok(seat) : refuse('unknown-player', `${quote(typed)} is not at this table`);
}

export function unseat(room: Room, name: string): Result<Room> {
  if (room.match) return dealtAlready();
  const seat = seatNamed(room, name);
  if (!seat.ok) return seat;
  const seats = room.seats.filter((each) => each !== seat.value);
  return ok(withNews({ ...room, seats }, `${seat.value.name} leaves`));
}

export function withBot(room: Room, { name }: Seat, bot: boolean): Room {
  if (room.seats.some((seat) => seat.name === name && seat.bot === bot)) return room;
  const seats = room.seats.map((seat) => (seat.name === name ? { ...seat, bot } : seat));
  return withNews({ ...room, seats }, bot ? `A bot plays for ${name}` : `${name} is back`);
}

export function handOver(room: Room, name: string, { catalogue, now }: Venue): Result<Room> {
  const seat = seatNamed(room, name);
  if (!seat.ok) return seat;
  const isLate =
    seat.value.name === awaitedIn(room, catalogue)?.name &&
    now() >= room.waitingSince + HAND_OVER_MS;
  if (isLate || seat.value.bot) return ok(withBot(room, seat.value, true));
  return refuse('too-soon', `${seat.value.name} has not been waited for a whole minute`);
}
