// The bots' part of each change: they act at once, or their next action gets its time.
import { MAX_ROUND_LINES, nextBotAction, type Bot } from '../dealer/bots.js';
import type { Random } from '../dealer/random.js';
import { act, MAX_LINES, type Next } from './play.js';
import { HAND_OVER_MS, roomStatus, type Room } from './room.js';
import { withNews } from './seats.js';
import { waitingSince } from './waiting.js';

/** What bots may take of one request. The rest of their actions are then due at once. */
const ALLOWANCE = { actions: 2000, ms: 2000 };

/** The bots of one request. */
export class BotPlay {
  private actionsLeft = ALLOWANCE.actions;
  private msLeft = ALLOWANCE.ms;

  constructor(
    private readonly bot: Bot,
    private readonly random: Random,
    private readonly now: () => number,
  ) {}

  get isSpent(): boolean {
    return this.actionsLeft <= 0 || this.msLeft <= 0;
  }

  /** Takes the action that is due. One that a later release refuses is chosen again. */
  playDue(room: Room): Next {
    this.actionsLeft--;
    const next = act(room, room.due!.player, room.due!.action, this.random);
    return next.ok ? next.value : { room: { ...room, due: null }, lines: [], hasMoved: false };
  }

  /** Adds to a change what the bots do about it, and notes who is waited for since when. */
  answer(before: Room, change: Next): Next {
    const { room } = change;
    // Getting up and sitting down again must not put a bot off for ever.
    const isStillDue = room.match === before.match && room.due && this.botOf(room, room.due.player);
    const next = isStillDue ? change : this.playOn(change);
    const since = waitingSince(before, next, this.now());
    // Nor may a player snatch the seat back from its bot for ever.
    const latest = since + 2 * HAND_OVER_MS;
    const due = next.room.due && { ...next.room.due, at: Math.min(next.room.due.at, latest) };
    return { ...next, room: { ...next.room, due, waitingSince: since } };
  }

  private playOn(change: Next): Next {
    let { room, hasMoved } = change;
    const lines = [...change.lines];
    for (;;) {
      const start = this.now();
      room = this.withDue(room);
      if (!room.due || room.pace > 0 || this.isSpent) return { room, lines, hasMoved };
      const played = this.playDue(room);
      room = played.room;
      lines.push(...played.lines);
      hasMoved ||= played.hasMoved;
      this.msLeft -= this.now() - start;
    }
  }

  private withDue(room: Room): Room {
    if (roomStatus(room) !== 'playing' || room.lines >= MAX_LINES) return { ...room, due: null };
    const next = nextBotAction(room.match!, (name) => this.botOf(room, name));
    if (!next) return { ...room, due: null };
    if (room.lines - room.linesBeforeRound < MAX_ROUND_LINES)
      return { ...room, due: { ...next, at: this.now() + room.pace } };
    return withNews({ ...room, due: null }, 'The bots stop, since this round does not end');
  }

  private botOf({ seats }: Room, name: string): Bot | undefined {
    return seats.some((seat) => seat.name === name && seat.bot) ? this.bot : undefined;
  }
}
