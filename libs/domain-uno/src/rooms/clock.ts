// The turn clock: when it runs out, and the least that the table then does for a person.
import { findDeadEnd } from '../dealer/dead-end.js';
import type { ListedChoice } from '../dealer/match-view.js';
import type { Bot } from '../dealer/next-bot-action.js';
import { viewForPlayer } from '../dealer/view.js';
import { catchRuleError, RuleError } from '../game/rules/rule-error.js';
import { withNews, withNewsOnce } from './news.js';
import { act, followedBy, MAX_LINES, type Next } from './play.js';
import { awaitedIn, roomStatus, type Room, type Seat } from './room.js';
import { withMiss } from './seats.js';
import type { Venue } from './venue.js';

/** The least comes first. */
const LEAST = ['accept', 'pass', 'draw'];

/** A turn may go on after these. */
const GOES_ON = ['draw', 'uno', 'caught'];

/** More than it takes to draw the whole deck. */
const MAX_ACTIONS = 120;

/** When the clock runs out. It runs only while the table waits for a person who can act. */
export function deadlineOf(room: Room, { catalogue }: Venue): number | undefined {
  const { options, match, waitingSince } = room;
  if (options.clock === undefined || roomStatus(room) !== 'playing') return undefined;
  if (awaitedIn(room, catalogue)!.bot || room.lines >= MAX_LINES) return undefined;
  const rules = catalogue.rulebookOf(match!.table.rules);
  const isStuck = catchRuleError(() => findDeadEnd(match!, rules)) !== undefined;
  return isStuck ? undefined : waitingSince + options.clock * 1000;
}

function leastChoice(room: Room, seat: Seat, venue: Venue): ListedChoice | undefined {
  const rules = venue.catalogue.rulebookOf(room.match!.table.rules);
  const view = viewForPlayer(room.match!, seat.name, rules) as Parameters<Bot>[0];
  const choices = view.you.choices!;
  const [least] = LEAST.flatMap((wanted) => choices.filter(({ kind }) => kind === wanted));
  if (least || choices.length === 0) return least;
  const chosen = venue.kinds.botOf(room, seat)(view);
  return choices.find(({ action }) => action === chosen) ?? choices[0];
}

function leastTurn(room: Room, seat: Seat, venue: Venue): Next {
  let turn: Next = { room, lines: [], hasMoved: true };
  for (let actions = 0; actions < MAX_ACTIONS; actions++) {
    const choice = leastChoice(turn.room, seat, venue);
    const next = choice && act(turn.room, seat.name, choice.action, venue);
    if (!next?.ok) break;
    turn = followedBy(turn, next.value);
    const goesOn = GOES_ON.includes(choice!.kind) || turn.room.match!.table.swapper !== null;
    if (!goesOn || awaitedIn(turn.room, venue.catalogue)?.name !== seat.name) break;
  }
  return turn;
}

/** Whatever comes of it, the clock starts afresh. */
export function runOut(room: Room, venue: Venue): Next {
  const seat = awaitedIn(room, venue.catalogue)!;
  const late = withNews(room, { kind: 'clock-ran-out', player: seat.name });
  const turn = catchRuleError(() => leastTurn(late, seat, venue));
  if (!(turn instanceof RuleError)) return { ...turn, room: withMiss(turn.room, seat) };
  const stop = { kind: 'bots-stopped', code: turn.code, reason: turn.message } as const;
  return { room: withNewsOnce(room, stop), lines: [], hasMoved: true };
}
