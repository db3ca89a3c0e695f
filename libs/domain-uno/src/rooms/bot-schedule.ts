// Deciding what the bots of a room do next, and when. `BotRunner` then does it.
import { MAX_ROUND_LINES, nextBotActionWith, type Bot } from '../dealer/next-bot-action.js';
import { catchRuleError, RuleError } from '../game/rules/rule-error.js';
import { dueActionOf, withDueAction, type DueAction } from './due-action.js';
import { HAND_OVER_MS } from './hand-over.js';
import { queueOf } from './latecomers.js';
import type { RoomContext } from './room-context.js';
import { withNewsOnce, withRuleErrorNews } from './room-news.js';
import { isLogFull } from './room-play.js';
import { roomStatus } from './room-queries.js';
import type { Room } from './room-state.js';

/** After a rule has stopped the room, it tries again this much later, in case the rule now works. */
export const RETRY_DELAY_MS = 60_000;

/** A bot acts at the latest when the room has waited this long. */
const MAX_WAIT_MS = 2 * HAND_OVER_MS;

/** Asks the bots what they do next, and stores the answer as the room's due action. */
export function scheduleBots(room: Room, context: RoomContext): Room {
  const due = catchRuleError(() => chooseDueAction(room, context));
  if (due instanceof RuleError) return scheduleRetry(room, due, context);
  const isRoundTooLong = room.lines - room.linesBeforeRound >= MAX_ROUND_LINES;
  if (due?.kind === 'act' && isRoundTooLong) {
    return withNewsOnce(withDueAction(room, undefined), {
      kind: 'bots-stopped',
      code: 'endless-round',
      reason: 'this round does not end',
    });
  }
  return withDueAction(room, due);
}

/** Reports in the news that a rule has stopped the bots, and makes them try again later. */
export function scheduleRetry(room: Room, error: RuleError, context: RoomContext): Room {
  const player = room.seats.find(({ bot }) => bot)!.name;
  const retry = { kind: 'retry', player, at: context.now() + RETRY_DELAY_MS } as const;
  return withRuleErrorNews(withDueAction(room, retry), error, context);
}

/**
 * Brings the due action forward if the room has waited too long. Otherwise a player could block the
 * room by taking their seat back every time, just before its bot acts.
 */
export function limitBotDelay(room: Room): Room {
  const due = dueActionOf(room);
  const latestTime = room.waitingSince + MAX_WAIT_MS;
  if (!due || due.kind === 'retry' || due.at <= latestTime) return room;
  return withDueAction(room, { ...due, at: latestTime });
}

export function chooseDueAction(room: Room, context: RoomContext): DueAction | undefined {
  const { seats, match, pace } = room;
  if (!match || isLogFull(room) || !seats.some(({ bot }) => bot)) return undefined;

  const status = roomStatus(room);
  if (status === 'playing') {
    const chosen = nextBotActionWith(context.catalogue, match, (name) =>
      botPlaying(room, name, context),
    );
    if (!chosen) return undefined;
    return { kind: 'act', player: chosen.player, action: chosen.action, at: context.now() + pace };
  }

  if (status === 'round-over' && shouldBotsDeal(room))
    return { kind: 'deal', player: seats[0]!.name, at: context.now() + pace };
  return undefined;
}

/**
 * A room with a person's seat waits for a person to deal. But if all of them have left, a latecomer
 * would wait for ever, because only someone with a seat may deal.
 */
function shouldBotsDeal(room: Room): boolean {
  const hasOnlyBotSeats = room.seats.every(({ tokenHash }) => !tokenHash);
  const hasEveryoneLeft = room.seats.every(({ bot }) => bot);
  return hasOnlyBotSeats || (hasEveryoneLeft && queueOf(room).length > 0);
}

function botPlaying(room: Room, name: string, { bots }: RoomContext): Bot | undefined {
  const seat = room.seats.find((candidate) => candidate.name === name);
  return seat?.bot ? bots.botOf(room, seat) : undefined;
}
