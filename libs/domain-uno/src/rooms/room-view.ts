import type { MatchView, PlayerView } from '../dealer/match-view.js';
import type { Match } from '../dealer/match.js';
import { maxSeatsFor } from '../dealer/seating.js';
import { viewForSeat } from '../dealer/view.js';
import { sortHand } from '../game/card.js';
import { knownCardsAt } from '../game/known-cards.js';
import { catchRuleError, RuleError } from '../game/rules/rule-error.js';
import { handOverTimeOf } from './hand-over.js';
import { latecomerWithToken, queueOf } from './latecomers.js';
import type { RoomContext } from './room-context.js';
import type { News } from './room-events.js';
import { withoutRuleErrorText } from './room-news.js';
import { hostOf, seatWaitedFor, seatWithToken, type RoomStatus } from './room-queries.js';
import type { Room } from './room-state.js';
import { turnDeadlineOf } from './turn-clock.js';

/**
 * A room as one player, or a spectator, may see it. Views from `Rooms` have every field from
 * `level` to `queued`. Those fields are optional so that a view made by hand can leave them out.
 */
export interface RoomView extends Omit<MatchView, 'status' | 'top' | 'players'> {
  readonly id: string;
  /** Increases with each change to the room. */
  readonly version: number;
  readonly status: RoomStatus;
  /** Null before the first deal. */
  readonly top: string | null;
  /** `level` is the level of the bot that plays the seat. */
  readonly players: readonly (PlayerView & { readonly bot: boolean; readonly level?: string })[];
  readonly host: string | null;
  /** How many players the room can hold. */
  readonly seats: number;
  readonly pace: number;
  /** The level of the room's bots, if the room was opened with one. */
  readonly level?: string | null;
  /**
   * `in` is the milliseconds that the person in `turn` has left, or null if the clock is stopped.
   */
  readonly clock?: { readonly seconds: number; readonly in: number | null } | null;
  /** True if the clock ran out on the viewer's last turn. A second miss gives the seat to a bot. */
  readonly missedTurn?: boolean;
  /** Whether players have to call UNO, and can be caught. */
  readonly calls?: boolean;
  /** The match ends after this many rounds at the latest. */
  readonly rounds?: number | null;
  /** Whether people may ask for a seat after the first deal. */
  readonly latecomers?: boolean;
  /** The names of the people who get a seat at the next deal. */
  readonly queue?: readonly string[];
  /** The viewer's own name, if the viewer is in the queue. */
  readonly queued?: string | null;
  /** All the news of the latest change, and up to 20 earlier items. The oldest item comes first. */
  readonly news: readonly News[];
  /**
   * The person whom the room waits for, and the milliseconds until a bot may be given that seat.
   */
  readonly handOver: { readonly name: string; readonly in: number } | null;
  /** The id of the room for the next match. The same tokens work there. */
  readonly rematch: string | null;
}

/** The part of a room's view that describes its match. */
type MatchPart = Pick<RoomView, 'status' | 'top'> & Omit<MatchView, 'status' | 'top'>;

/** Builds the view for the owner of a token, or for a spectator if no seat has that token. */
export function viewRoom(
  { room, version }: { room: Room; version: number },
  tokenHash: string | undefined,
  context: RoomContext,
): RoomView {
  const ownSeat = seatWithToken(room, tokenHash);
  const matchPart = matchPartOf(room, ownSeat?.name, context);
  return {
    id: room.id,
    version,
    ...matchPart,
    players: room.seats.map((seat, index) => {
      const level = seat.bot ? context.bots.levelOf(room, seat) : undefined;
      return { ...matchPart.players[index]!, bot: seat.bot, ...(level !== undefined && { level }) };
    }),
    host: hostOf(room)?.name ?? null,
    seats: maxSeatsFor(room.options),
    pace: room.pace,
    level: room.options.level ?? null,
    clock: viewClock(room, context),
    missedTurn: Boolean(ownSeat?.misses),
    calls: room.options.calls,
    rounds: room.options.rounds ?? null,
    latecomers: room.options.latecomers ?? false,
    queue: queueOf(room).map(({ name }) => name),
    queued: latecomerWithToken(room, tokenHash)?.name ?? null,
    news: room.news.map(withoutRuleErrorText),
    handOver: viewHandOver(room, context),
    rematch: room.rematch,
  };
}

function matchPartOf(room: Room, viewer: string | undefined, context: RoomContext): MatchPart {
  if (!room.match) return viewBeforeDeal(room, viewer);
  const view = viewAfterDeal(room, room.match, viewer, context);
  return room.ended ? viewAfterEarlyEnd(view, room.match, room.ended.winner) : view;
}

function viewBeforeDeal({ options, seats }: Room, viewer: string | undefined): MatchPart {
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
    you: viewer === undefined ? null : { name: viewer, hand: [], actions: [], choices: [] },
  };
}

/** If a rule fails, players can still see the match, and the view names the rule. */
function viewAfterDeal(
  room: Room,
  match: Match,
  viewer: string | undefined,
  { catalogue, ruleErrors }: RoomContext,
): MatchView {
  const rules = catalogue.rulebookOf(match.table.rules);
  // A spectator gets -1, which is what `viewForSeat` expects.
  const seat = match.table.players.findIndex((name) => name === viewer);
  const view = catchRuleError(() => viewForSeat(match, seat, rules));
  if (!(view instanceof RuleError)) return view;
  ruleErrors.report(room, view);
  return viewForSeat(match, seat, rules, view.publicMessage);
}

/** The dealer does not know that the room has ended the match, so its view is corrected here. */
function viewAfterEarlyEnd(view: MatchView, { table }: Match, winner: string | null): MatchView {
  const finalView = {
    ...view,
    status: 'over' as const,
    turn: null,
    penalty: 0,
    winner,
    players: view.players.map((player, seat) => ({
      ...player,
      hand: sortHand(knownCardsAt(table, seat)),
    })),
    you: view.you && { ...view.you, drawn: null, actions: [], choices: [] },
  };
  delete finalView.stopped;
  return finalView;
}

function viewClock(room: Room, context: RoomContext): RoomView['clock'] {
  const seconds = room.options.clock;
  if (seconds === undefined) return null;
  const deadline = turnDeadlineOf(room, context);
  return { seconds, in: deadline === undefined ? null : msUntil(deadline, context) };
}

function viewHandOver(room: Room, context: RoomContext): RoomView['handOver'] {
  const seat = seatWaitedFor(room, context.catalogue);
  if (!seat || seat.bot) return null;
  return { name: seat.name, in: msUntil(handOverTimeOf(room), context) };
}

const msUntil = (time: number, { now }: RoomContext): number => Math.max(time - now(), 0);
