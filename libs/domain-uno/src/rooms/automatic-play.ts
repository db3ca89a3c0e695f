// What a room does by itself: bots act, and the turn clock runs out.
import type { BotRunner } from './bot-runner.js';
import { limitBotDelay } from './bot-schedule.js';
import { dueActionOf } from './due-action.js';
import { withWaitTimed } from './hand-over.js';
import type { RoomContext } from './room-context.js';
import { withoutOldNews } from './room-news.js';
import { seatWaitedFor } from './room-queries.js';
import type { Room } from './room-state.js';
import type { RoomUpdate } from './room-update.js';
import { nextClockCheck, playTimedOutTurn, turnDeadlineOf } from './turn-clock.js';

/**
 * Returns the time at which a bot acts or the clock runs out, or Infinity if neither will happen.
 */
export function nextDueTime(room: Room, context: RoomContext): number {
  const botTime = dueActionOf(room)?.at ?? Infinity;
  return Math.min(botTime, nextClockCheck(room, context));
}

/**
 * Plays the bot action or the timeout that is due now. Returns undefined if there is none. The
 * clock does not run out for the owner of `actorTokenHash`, who is acting at this moment.
 */
export function playWhatIsDue(
  room: Room,
  botRunner: BotRunner,
  context: RoomContext,
  actorTokenHash: string | undefined,
): RoomUpdate | undefined {
  const now = context.now();
  const due = dueActionOf(room);
  if (due && due.at <= now) return botRunner.play(room, due);

  const turnDeadline = turnDeadlineOf(room, context) ?? Infinity;
  if (now < turnDeadline) return undefined;
  const isActingNow = seatWaitedFor(room, context.catalogue)!.tokenHash === actorTokenHash;
  return isActingNow ? undefined : playTimedOutTurn(room, context);
}

/** Makes an update ready to save: the bots respond, the wait is timed, and old news is dropped. */
export function completeUpdate(
  before: Room,
  update: RoomUpdate,
  botRunner: BotRunner,
  context: RoomContext,
): RoomUpdate {
  const withBots = botRunner.respondTo(before, update);
  const room = limitBotDelay(withWaitTimed(before, withBots, context));
  return { ...withBots, room: withoutOldNews(before, room) };
}
