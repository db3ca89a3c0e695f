// The bots' part of each change: they act at once, or their next action gets its time.
import {
  MAX_ROUND_LINES,
  nextBotActionWith,
  type Bot,
  type BotAction,
} from '../dealer/next-bot-action.js';
import { catchRuleError, RuleError } from '../game/rules/rule-error.js';
import { HAND_OVER_MS, waitingSinceAfter } from './hand-over.js';
import type { RoomContext } from './room-context.js';
import { withNewsOnce, withoutOldNews } from './room-news.js';
import { actInRoom, dealInRoom, isLogFull } from './room-play.js';
import { roomStatus } from './room-queries.js';
import type { Room } from './room-state.js';
import { combineUpdates, updateWithoutPlay, type RoomUpdate } from './room-update.js';

/** What bots may take of one request. The rest of their actions are then due at once. */
const ALLOWANCE = { actions: 2000, ms: 2000 };

/** After a rule has stopped them, the bots try again this much later: it may have been mended. */
const RETRY = { ms: 60_000, action: '' };

/** What is due between the rounds of a room that has no person to deal. */
const DEAL = 'deal';

const ENDLESS = {
  kind: 'bots-stopped',
  code: 'endless-round',
  reason: 'this round does not end',
} as const;

const isRetrying = ({ due }: Room): boolean => due?.action === RETRY.action;

/** The bots of one request. */
export class BotPlay {
  private actionsLeft = ALLOWANCE.actions;
  private msLeft = ALLOWANCE.ms;

  constructor(private readonly context: RoomContext) {}

  get isSpent(): boolean {
    return this.actionsLeft <= 0 || this.msLeft <= 0;
  }

  /** Takes the action that is due. One that a later release refuses is chosen again. */
  playDue(room: Room): RoomUpdate {
    this.actionsLeft--;
    const { player, action } = room.due!;
    const next = catchRuleError(() =>
      action === DEAL
        ? dealInRoom(room, this.context)
        : actInRoom(room, player, action, this.context),
    );
    if (next instanceof RuleError)
      return updateWithoutPlay(this.stopped(room, next.code, next.message));
    if (next.ok) return next.value;
    const { code, message } = next.refusal;
    return updateWithoutPlay(
      code === 'no-way-on' ? this.stopped(room, code, message) : { ...room, due: null },
    );
  }

  /** Adds to a change what the bots do about it, and notes who is waited for since when. */
  answer(before: Room, change: RoomUpdate): RoomUpdate {
    const { room } = change;
    // Getting up and sitting down again must not put a bot off for ever.
    const isStillDue = room.match === before.match && room.due && this.botOf(room, room.due.player);
    const next = isStillDue ? change : this.playOn(change);
    const since = waitingSinceAfter(before, next, this.context);
    // Nor may a player snatch the seat back from its bot for ever.
    const latest = isRetrying(next.room) ? Infinity : since + 2 * HAND_OVER_MS;
    const due = next.room.due && { ...next.room.due, at: Math.min(next.room.due.at, latest) };
    return { ...next, room: withoutOldNews(before, { ...next.room, due, waitingSince: since }) };
  }

  private playOn(change: RoomUpdate): RoomUpdate {
    let next = change;
    for (;;) {
      const start = this.context.now();
      const room = this.withDue(next.room);
      if (!room.due || isRetrying(room) || room.pace > 0 || this.isSpent) return { ...next, room };
      next = combineUpdates(next, this.playDue(room));
      this.msLeft -= this.context.now() - start;
      if (isRetrying(next.room)) return next;
    }
  }

  private withDue(room: Room): Room {
    const next = catchRuleError(() => this.nextAction(room));
    if (next instanceof RuleError) return this.stopped(room, next.code, next.message);
    if (!next) return { ...room, due: null };
    const { player, action } = next;
    if (action === DEAL || room.lines - room.linesBeforeRound < MAX_ROUND_LINES)
      return { ...room, due: { player, action, at: this.context.now() + room.pace } };
    return withNewsOnce({ ...room, due: null }, ENDLESS);
  }

  private nextAction(room: Room): BotAction | undefined {
    const { seats, match } = room;
    const status = roomStatus(room);
    if (isLogFull(room) || !seats.some(({ bot }) => bot)) return undefined;
    if (status === 'playing')
      return nextBotActionWith(this.context.catalogue, match!, (name) => this.botOf(room, name));
    const isTheirDeal = status === 'round-over' && seats.every(({ tokenHash }) => !tokenHash);
    return isTheirDeal ? { player: seats[0]!.name, action: DEAL } : undefined;
  }

  private stopped(room: Room, code: RuleError['code'], reason: string): Room {
    const player = room.seats.find(({ bot }) => bot)!.name;
    const due = { player, action: RETRY.action, at: this.context.now() + RETRY.ms };
    return withNewsOnce({ ...room, due }, { kind: 'bots-stopped', code, reason });
  }

  private botOf(room: Room, name: string): Bot | undefined {
    const seat = room.seats.find((each) => each.name === name && each.bot);
    return seat && this.context.bots.botOf(room, seat);
  }
}
