// The turn clock: when it runs out, and the minimal turn that the room then plays for the person.
import type { Choice } from '../dealer/choice.js';
import { findDeadEnd } from '../dealer/dead-end.js';
import type { ListedChoice } from '../dealer/match-view.js';
import type { Bot } from '../dealer/next-bot-action.js';
import { viewForPlayer } from '../dealer/view.js';
import { catchRuleError, RuleError } from '../game/rules/rule-error.js';
import { RETRY_DELAY_MS } from './bot-schedule.js';
import type { RoomContext } from './room-context.js';
import { withNews, withRuleErrorNews } from './room-news.js';
import { isLogFull, takeListedActionInRoom } from './room-play.js';
import { roomStatus, seatWaitedFor } from './room-queries.js';
import type { Room, Seat } from './room-state.js';
import { combineUpdates, type RoomUpdate } from './room-update.js';
import { countMiss } from './seat-changes.js';

/** The choices of a minimal turn, in order of preference. */
const MINIMAL_CHOICES: readonly Choice['kind'][] = ['accept', 'pass', 'draw'];

/** After these choices, the same player may still have to act. */
const CHOICES_WITHIN_A_TURN: readonly Choice['kind'][] = ['draw', 'uno', 'caught'];

/** This is more than it takes to draw the whole deck. */
const MAX_ACTIONS_IN_A_TURN = 120;

/**
 * Returns the time at which the clock runs out, or undefined if it is not running. It runs only
 * while the room waits for a person who is able to act.
 */
export function turnDeadlineOf(room: Room, context: RoomContext): number | undefined {
  const deadline = deadlineUnlessStopped(room, context);
  return deadline === undefined || findStop(room, context) ? undefined : deadline;
}

/**
 * Returns the time at which the room must look at its clock again, or Infinity if it need not.
 * A rule that has failed may work the next time, so it does not stop the clock for ever.
 */
export function nextClockCheck(room: Room, context: RoomContext): number {
  const deadline = deadlineUnlessStopped(room, context);
  if (deadline === undefined) return Infinity;
  const stop = findStop(room, context);
  if (!stop) return deadline;
  return stop.code === 'rule-failed' ? context.now() + RETRY_DELAY_MS : Infinity;
}

function deadlineUnlessStopped(room: Room, { catalogue }: RoomContext): number | undefined {
  const { options, waitingSince } = room;
  if (options.clock === undefined || roomStatus(room) !== 'playing') return undefined;
  if (seatWaitedFor(room, catalogue)!.bot || isLogFull(room)) return undefined;
  return waitingSince + options.clock * 1000;
}

/** Returns the dead end, or the failure of a rule, that keeps the person from acting. */
function findStop(room: Room, { catalogue, ruleErrors }: RoomContext): RuleError | undefined {
  const match = room.match!;
  const stop = catchRuleError(() => findDeadEnd(match, catalogue.rulebookOf(match.table.rules)));
  if (stop) ruleErrors.report(room, stop);
  return stop;
}

/** Plays for the person whose clock has run out. The clock restarts even if a rule fails. */
export function playTimedOutTurn(room: Room, context: RoomContext): RoomUpdate {
  const seat = seatWaitedFor(room, context.catalogue)!;
  const timedOut = withNews(room, { kind: 'clock-ran-out', player: seat.name });
  const turn = catchRuleError(() => playMinimalTurn(timedOut, seat, context));
  if (turn instanceof RuleError)
    return { room: withRuleErrorNews(room, turn, context), lines: [], restartsWait: true };
  return { ...turn, room: countMiss(turn.room, seat) };
}

function playMinimalTurn(room: Room, seat: Seat, context: RoomContext): RoomUpdate {
  let turn: RoomUpdate = { room, lines: [], restartsWait: true };
  for (let count = 0; count < MAX_ACTIONS_IN_A_TURN; count++) {
    const choice = pickMinimalChoice(turn.room, seat, context);
    if (!choice) break;
    const taken = takeListedActionInRoom(turn.room, seat.name, choice.action, context);
    if (!taken.ok) break;
    turn = combineUpdates(turn, taken.value);

    const mustSwap = turn.room.match!.table.swapper !== null;
    const mayContinue = CHOICES_WITHIN_A_TURN.includes(choice.kind) || mustSwap;
    if (!mayContinue || seatWaitedFor(turn.room, context.catalogue)?.name !== seat.name) break;
  }
  return turn;
}

/** If none of the minimal choices is legal, for example when a swap is owed, a bot chooses. */
function pickMinimalChoice(room: Room, seat: Seat, context: RoomContext): ListedChoice | undefined {
  const rules = context.catalogue.rulebookOf(room.match!.table.rules);
  const view = viewForPlayer(room.match!, seat.name, rules) as Parameters<Bot>[0];
  const choices = view.you.choices!;
  if (choices.length === 0) return undefined;
  for (const kind of MINIMAL_CHOICES) {
    const minimal = choices.find((choice) => choice.kind === kind);
    if (minimal) return minimal;
  }
  const botAction = context.bots.botOf(room, seat)(view);
  return choices.find(({ action }) => action === botAction) ?? choices[0];
}
