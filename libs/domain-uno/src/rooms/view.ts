import type { Match } from '../dealer/match.js';
import { seatsFor } from '../dealer/seating.js';
import { viewSeat, type MatchView, type PlayerView } from '../dealer/view.js';
import { catchRuleError, RuleError } from '../game/rules/rule-error.js';
import { awaitedIn, HAND_OVER_MS, hostOf, seatWith } from './room.js';
import type { News, Room, RoomStatus, Venue } from './room.js';

/** A room as one seat, or a spectator, may see it. */
export interface RoomView extends Omit<MatchView, 'status' | 'top' | 'players'> {
  readonly id: string;
  /** Rises with each change. */
  readonly version: number;
  readonly status: RoomStatus;
  /** Null before the deal. */
  readonly top: string | null;
  readonly players: readonly (PlayerView & { readonly bot: boolean })[];
  readonly host: string | null;
  /** How many may sit here. */
  readonly seats: number;
  readonly pace: number;
  /** The latest things that happened, oldest first. */
  readonly news: readonly News[];
  /** The person who is being waited for, and the milliseconds until a bot may be given that seat. */
  readonly handOver: { readonly name: string; readonly in: number } | null;
  /** The id of the next match's room. The same tokens work there. */
  readonly rematch: string | null;
}

function beforeDeal(
  { options, seats }: Room,
  name?: string,
): Pick<RoomView, 'status' | 'top'> & Omit<MatchView, 'status' | 'top'> {
  return {
    status: 'waiting',
    rules: options.rules,
    round: 0,
    points: options.points,
    top: null,
    direction: 1,
    turn: null,
    penalty: 0,
    winner: null,
    players: seats.map(({ name }) => ({ name, cards: 0, points: 0, called: false })),
    you: name === undefined ? null : { name, hand: [], actions: [], choices: [] },
  };
}

/** A table whose rule fails can still be looked at, and says why it has stopped. */
function afterDeal(match: Match, name: string | undefined, { catalogue }: Venue): MatchView {
  const rules = catalogue.rulebookOf(match.table.rules);
  const seat = match.table.players.indexOf(name!);
  const view = catchRuleError(() => viewSeat(match, seat, rules));
  return view instanceof RuleError ? viewSeat(match, seat, rules, view.message) : view;
}

export function viewRoom(
  { room, version }: { room: Room; version: number },
  tokenHash: string | undefined,
  venue: Venue,
): RoomView {
  const name = seatWith(room, tokenHash)?.name;
  const seen = room.match ? afterDeal(room.match, name, venue) : beforeDeal(room, name);
  const awaited = awaitedIn(room, venue.catalogue);
  const left = Math.max(room.waitingSince + HAND_OVER_MS - venue.now(), 0);
  return {
    id: room.id,
    version,
    ...seen,
    players: seen.players.map((player, seat) => ({ ...player, bot: room.seats[seat]!.bot })),
    host: hostOf(room)?.name ?? null,
    seats: seatsFor(room.options),
    pace: room.pace,
    news: room.news,
    handOver: awaited && !awaited.bot ? { name: awaited.name, in: left } : null,
    rematch: room.rematch,
  };
}
