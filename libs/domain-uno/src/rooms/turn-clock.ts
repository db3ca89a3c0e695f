// The turn clock: when it runs out, and the least that the table then does for a person.
import { findDeadEnd } from '../dealer/dead-end.js';
import type { ListedChoice } from '../dealer/match-view.js';
import type { Bot } from '../dealer/next-bot-action.js';
import { viewForPlayer } from '../dealer/view.js';
import { catchRuleError, RuleError } from '../game/rules/rule-error.js';
import type { RoomContext } from './room-context.js';
import { withNews, withNewsOnce } from './room-news.js';
import { actInRoom, combineUpdates, MAX_LOG_LINES, type RoomUpdate } from './room-play.js';
import { roomStatus, seatWaitedFor, type Room, type Seat } from './room-state.js';
import { withMissedTurn } from './seat-changes.js';

/** The least comes first. */
const LEAST = ['accept', 'pass', 'draw'];

/** A turn may go on after these. */
const GOES_ON = ['draw', 'uno', 'caught'];

/** More than it takes to draw the whole deck. */
const MAX_ACTIONS = 120;

/** When the clock runs out. It runs only while the table waits for a person who can act. */
export function turnDeadlineOf(room: Room, { catalogue }: RoomContext): number | undefined {
  const { options, match, waitingSince } = room;
  if (options.clock === undefined || roomStatus(room) !== 'playing') return undefined;
  if (seatWaitedFor(room, catalogue)!.bot || room.lines >= MAX_LOG_LINES) return undefined;
  const rules = catalogue.rulebookOf(match!.table.rules);
  const isStuck = catchRuleError(() => findDeadEnd(match!, rules)) !== undefined;
  return isStuck ? undefined : waitingSince + options.clock * 1000;
}

function leastChoice(room: Room, seat: Seat, context: RoomContext): ListedChoice | undefined {
  const rules = context.catalogue.rulebookOf(room.match!.table.rules);
  const view = viewForPlayer(room.match!, seat.name, rules) as Parameters<Bot>[0];
  const choices = view.you.choices!;
  const [least] = LEAST.flatMap((wanted) => choices.filter(({ kind }) => kind === wanted));
  if (least || choices.length === 0) return least;
  const chosen = context.bots.botOf(room, seat)(view);
  return choices.find(({ action }) => action === chosen) ?? choices[0];
}

function leastTurn(room: Room, seat: Seat, context: RoomContext): RoomUpdate {
  let turn: RoomUpdate = { room, lines: [], restartsWait: true };
  for (let actions = 0; actions < MAX_ACTIONS; actions++) {
    const choice = leastChoice(turn.room, seat, context);
    const next = choice && actInRoom(turn.room, seat.name, choice.action, context);
    if (!next?.ok) break;
    turn = combineUpdates(turn, next.value);
    const goesOn = GOES_ON.includes(choice!.kind) || turn.room.match!.table.swapper !== null;
    if (!goesOn || seatWaitedFor(turn.room, context.catalogue)?.name !== seat.name) break;
  }
  return turn;
}

/** Whatever comes of it, the clock starts afresh. */
export function playTimedOutTurn(room: Room, context: RoomContext): RoomUpdate {
  const seat = seatWaitedFor(room, context.catalogue)!;
  const late = withNews(room, { kind: 'clock-ran-out', player: seat.name });
  const turn = catchRuleError(() => leastTurn(late, seat, context));
  if (!(turn instanceof RuleError)) return { ...turn, room: withMissedTurn(turn.room, seat) };
  const stop = { kind: 'bots-stopped', code: turn.code, reason: turn.message } as const;
  return { room: withNewsOnce(room, stop), lines: [], restartsWait: true };
}
