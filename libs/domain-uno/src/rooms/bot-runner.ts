import { catchRuleError, RuleError } from '../game/rules/rule-error.js';
import type { Result } from '../result.js';
import { chooseDueAction, scheduleBots, scheduleRetry } from './bot-schedule.js';
import { dueActionOf, withDueAction, type DueAction } from './due-action.js';
import type { RoomContext } from './room-context.js';
import { actInRoom, dealInRoom, takeListedActionInRoom } from './room-play.js';
import { isPlayedByBot } from './room-queries.js';
import type { Room } from './room-state.js';
import { combineUpdates, updateWithoutPlay, type RoomUpdate } from './room-update.js';

/** The most that bots may do during one request. The next request continues where they stopped. */
const BUDGET = { actions: 2000, ms: 2000 };

/** Plays the bots' actions during one request, within a budget of actions and time. */
export class BotRunner {
  private actionsLeft = BUDGET.actions;
  private msLeft = BUDGET.ms;

  constructor(private readonly context: RoomContext) {}

  get hasBudget(): boolean {
    return this.actionsLeft > 0 && this.msLeft > 0;
  }

  /** Adds the bots' response to an update. At pace 0 they act at once, and otherwise later. */
  respondTo(before: Room, update: RoomUpdate): RoomUpdate {
    // Without this, a person could delay a bot for ever by leaving and coming back.
    if (isDueActionStillValid(before, update.room)) return update;

    let combined = update;
    for (;;) {
      const startTime = this.context.now();
      const room = scheduleBots(combined.room, this.context);
      const due = dueActionOf(room);
      const actsAtOnce = due && due.kind !== 'retry' && room.pace === 0 && this.hasBudget;
      if (!actsAtOnce) return { ...combined, room };

      combined = combineUpdates(combined, this.play(room, due));
      this.msLeft -= this.context.now() - startTime;
      const isStoppedByRule = dueActionOf(combined.room)?.kind === 'retry';
      if (isStoppedByRule) return combined;
    }
  }

  /** Plays a room's due action. `respondTo` schedules the next one. */
  play(room: Room, due: DueAction): RoomUpdate {
    this.actionsLeft--;
    switch (due.kind) {
      case 'act':
        return this.tryToPlay(room, () => this.act(room, due.player, due.action));
      case 'deal':
        return this.tryToPlay(room, () => dealInRoom(room, this.context));
      case 'retry':
        return chooseAgain(room);
    }
  }

  /**
   * A stored action may be refused, because an earlier release or an earlier version of a rule
   * allowed it. The bots then choose again, and that choice must be accepted.
   */
  private act(room: Room, player: string, action: string): Result<RoomUpdate> {
    const taken = actInRoom(room, player, action, this.context);
    if (taken.ok) return taken;
    const due = chooseDueAction(room, this.context);
    if (due?.kind !== 'act') return taken;
    return takeListedActionInRoom(room, due.player, due.action, this.context);
  }

  private tryToPlay(room: Room, play: () => Result<RoomUpdate>): RoomUpdate {
    const played = catchRuleError(play);
    if (played instanceof RuleError)
      return updateWithoutPlay(scheduleRetry(room, played, this.context));
    if (played.ok) return played.value;
    const { code, message } = played.refusal;
    if (code === 'no-way-on')
      return updateWithoutPlay(scheduleRetry(room, new RuleError(code, message), this.context));
    return chooseAgain(room);
  }
}

/** Drops the due action, so that the bots are asked for a new one. */
const chooseAgain = (room: Room): RoomUpdate => updateWithoutPlay(withDueAction(room, undefined));

/** A due action stays valid as long as the match is unchanged and a bot still plays its seat. */
function isDueActionStillValid(before: Room, after: Room): boolean {
  const due = dueActionOf(after);
  return due !== undefined && after.match === before.match && isPlayedByBot(after, due.player);
}
