// The bots' part of each change: they act at once, or their next action gets its time.
import { MAX_ROUND_LINES, nextBotAction, type Bot } from '../dealer/bots.js';
import { catchRuleError, RuleError } from '../game/rules/rule-error.js';
import { act, MAX_LINES, unplayed, type Next } from './play.js';
import { HAND_OVER_MS, roomStatus, type Room, type Venue } from './room.js';
import { withNews } from './seats.js';
import { waitingSince } from './waiting.js';

/** What bots may take of one request. The rest of their actions are then due at once. */
const ALLOWANCE = { actions: 2000, ms: 2000 };

/** After a rule has stopped them, the bots try again this much later: it may have been mended. */
const RETRY = { ms: 60_000, action: '' };

const isRetrying = ({ due }: Room): boolean => due?.action === RETRY.action;

/** The bots of one request. */
export class BotPlay {
  private actionsLeft = ALLOWANCE.actions;
  private msLeft = ALLOWANCE.ms;

  constructor(
    private readonly bot: Bot,
    private readonly venue: Venue,
  ) {}

  get isSpent(): boolean {
    return this.actionsLeft <= 0 || this.msLeft <= 0;
  }

  /** Takes the action that is due. One that a later release refuses is chosen again. */
  playDue(room: Room): Next {
    this.actionsLeft--;
    const next = catchRuleError(() => act(room, room.due!.player, room.due!.action, this.venue));
    if (next instanceof RuleError) return unplayed(this.stoppedBy(next, room));
    return next.ok ? next.value : unplayed({ ...room, due: null });
  }

  /** Adds to a change what the bots do about it, and notes who is waited for since when. */
  answer(before: Room, change: Next): Next {
    const { room } = change;
    // Getting up and sitting down again must not put a bot off for ever.
    const isStillDue = room.match === before.match && room.due && this.botOf(room, room.due.player);
    const next = isStillDue ? change : this.playOn(change);
    const since = waitingSince(before, next, this.venue);
    // Nor may a player snatch the seat back from its bot for ever.
    const latest = isRetrying(next.room) ? Infinity : since + 2 * HAND_OVER_MS;
    const due = next.room.due && { ...next.room.due, at: Math.min(next.room.due.at, latest) };
    return { ...next, room: { ...next.room, due, waitingSince: since } };
  }

  private playOn(change: Next): Next {
    let { room, hasMoved } = change;
    const lines = [...change.lines];
    for (;;) {
      const start = this.venue.now();
      room = this.withDue(room);
      if (!room.due || isRetrying(room) || room.pace > 0 || this.isSpent) break;
      const played = this.playDue(room);
      room = played.room;
      lines.push(...played.lines);
      hasMoved ||= played.hasMoved;
      this.msLeft -= this.venue.now() - start;
      if (isRetrying(room)) break;
    }
    return { room, lines, hasMoved };
  }

  private withDue(room: Room): Room {
    if (roomStatus(room) !== 'playing' || room.lines >= MAX_LINES) return { ...room, due: null };
    const next =
      room.seats.some(({ bot }) => bot) &&
      catchRuleError(() =>
        nextBotAction(this.venue.catalogue, room.match!, (name) => this.botOf(room, name)),
      );
    if (next instanceof RuleError) return this.stoppedBy(next, room);
    if (!next) return { ...room, due: null };
    const { player, action } = next;
    if (room.lines - room.linesBeforeRound < MAX_ROUND_LINES)
      return { ...room, due: { player, action, at: this.venue.now() + room.pace } };
    return withNews({ ...room, due: null }, 'The bots stop, since this round does not end');
  }

  private stoppedBy({ message }: RuleError, room: Room): Room {
    const player = room.seats.find(({ bot }) => bot)!.name;
    const later = {
      ...room,
      due: { player, action: RETRY.action, at: this.venue.now() + RETRY.ms },
    };
    const text = `The bots stop: ${message}`;
    return room.news.at(-1)?.text === text ? later : withNews(later, text);
  }

  private botOf({ seats }: Room, name: string): Bot | undefined {
    return seats.some((seat) => seat.name === name && seat.bot) ? this.bot : undefined;
  }
}
