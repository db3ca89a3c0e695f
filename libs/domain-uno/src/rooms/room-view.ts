import type { MatchView, PlayerView } from '../dealer/match-view.js';
import type { Match } from '../dealer/match.js';
import { maxSeatsFor } from '../dealer/seating.js';
import { viewForSeat } from '../dealer/view.js';
import { sortHand } from '../game/card.js';
import { knownCardsAt } from '../game/known-cards.js';
import { catchRuleError, RuleError } from '../game/rules/rule-error.js';
import type { RoomContext } from './room-context.js';
import type { News } from './room-events.js';
import {
  HAND_OVER_MS,
  hostOf,
  seatWaitedFor,
  seatWithToken,
  type Room,
  type RoomStatus,
} from './room-state.js';
import { turnDeadlineOf } from './turn-clock.js';

/**
 * A room as one seat, or a spectator, may see it. A view that `Rooms` gives has `level`, `clock`
 * and `rounds`; one made by hand need not.
 */
export interface RoomView extends Omit<MatchView, 'status' | 'top' | 'players'> {
  readonly id: string;
  /** Rises with each change. */
  readonly version: number;
  readonly status: RoomStatus;
  /** Null before the deal. */
  readonly top: string | null;
  /** `level` is the kind of the bot that plays a seat. */
  readonly players: readonly (PlayerView & { readonly bot: boolean; readonly level?: string })[];
  readonly host: string | null;
  /** How many may sit here. */
  readonly seats: number;
  readonly pace: number;
  /** The kind of its bots, if it was opened with one. */
  readonly level?: string | null;
  /** `in` is the milliseconds that the person in `turn` has left; null while the clock stands. */
  readonly clock?: { readonly seconds: number; readonly in: number | null } | null;
  /** The match ends after this many rounds at the latest. */
  readonly rounds?: number | null;
  /** All that the latest change brought, and up to 20 items before that, oldest first. */
  readonly news: readonly News[];
  /** The person who is being waited for, and the milliseconds until a bot may be given that seat. */
  readonly handOver: { readonly name: string; readonly in: number } | null;
  /** The id of the next match's room. The same tokens work there. */
  readonly rematch: string | null;
}

type PlayView = Pick<RoomView, 'status' | 'top'> & Omit<MatchView, 'status' | 'top'>;

function beforeDeal({ options, seats }: Room, name?: string): PlayView {
  return {
    status: 'waiting',
    rules: options.rules,
    round: 0,
    points: options.points,
    top: null,
    direction: 1,
    turn: null,
    penalty: 0,
    challenges: options.challenges,
    winner: null,
    players: seats.map(({ name }) => ({ name, cards: 0, points: 0, called: false })),
    you: name === undefined ? null : { name, hand: [], actions: [], choices: [] },
  };
}

/** A table whose rule fails can still be looked at, and says why it has stopped. */
function afterDeal(match: Match, name: string | undefined, { catalogue }: RoomContext): MatchView {
  const rules = catalogue.rulebookOf(match.table.rules);
  const seat = match.table.players.indexOf(name!);
  const view = catchRuleError(() => viewForSeat(match, seat, rules));
  return view instanceof RuleError ? viewForSeat(match, seat, rules, view.message) : view;
}

/** A match that has ended short of its target shows as any that is over. */
function afterEnd(view: MatchView, { table }: Match, winner: string | null): MatchView {
  const { stopped, ...going } = view;
  return {
    ...(stopped === undefined ? view : going),
    status: 'over',
    turn: null,
    penalty: 0,
    winner,
    players: view.players.map((each, seat) => ({
      ...each,
      hand: sortHand(knownCardsAt(table, seat)),
    })),
    you: view.you && { ...view.you, drawn: null, actions: [], choices: [] },
  };
}

function playIn(room: Room, name: string | undefined, context: RoomContext): PlayView {
  if (!room.match) return beforeDeal(room, name);
  const view = afterDeal(room.match, name, context);
  return room.ended ? afterEnd(view, room.match, room.ended.winner) : view;
}

export function viewRoom(
  { room, version }: { room: Room; version: number },
  tokenHash: string | undefined,
  context: RoomContext,
): RoomView {
  const { level = null, clock, rounds = null } = room.options;
  const seen = playIn(room, seatWithToken(room, tokenHash)?.name, context);
  const awaited = seatWaitedFor(room, context.catalogue);
  const deadline = turnDeadlineOf(room, context);
  const msUntil = (time: number): number => Math.max(time - context.now(), 0);
  const left = msUntil(room.waitingSince + HAND_OVER_MS);
  return {
    id: room.id,
    version,
    ...seen,
    players: room.seats.map((seat, i) => {
      const level = seat.bot ? context.bots.levelOf(room, seat) : undefined;
      return { ...seen.players[i]!, bot: seat.bot, ...(level !== undefined && { level }) };
    }),
    host: hostOf(room)?.name ?? null,
    seats: maxSeatsFor(room.options),
    pace: room.pace,
    level,
    clock: clock ? { seconds: clock, in: deadline === undefined ? null : msUntil(deadline) } : null,
    rounds,
    news: room.news,
    handOver: awaited && !awaited.bot ? { name: awaited.name, in: left } : null,
    rematch: room.rematch,
  };
}
