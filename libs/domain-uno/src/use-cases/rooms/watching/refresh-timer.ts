import type { RoomServices } from '../../../ports.js';
import type { RaceOutcome } from '../room-repository.js';

/** A process that loses the race to save a due action waits this much longer for the next one. */
const DELAY_AFTER_LOST_RACE_MS = 100;

/** The timer of a room's next refresh. Starting it replaces the time that was set before. */
export class RefreshTimer {
  private cancelTimer: (() => void) | undefined;
  private raceDelayMs = 0;

  constructor(
    private readonly services: RoomServices,
    private readonly refresh: () => void,
  ) {}

  /**
   * The delay lets the winner go first from now on, so that only one process computes each move.
   */
  recordRace(outcome: RaceOutcome): void {
    this.raceDelayMs = outcome === 'lost' ? DELAY_AFTER_LOST_RACE_MS : 0;
  }

  /** Starts the timer for the earlier of two times. Does nothing if both are Infinity. */
  startForEarlierOf(dueTime: number, heartbeatTime: number): void {
    const time = Math.min(dueTime + this.raceDelayMs, heartbeatTime);
    if (time < Infinity) this.startIn(Math.max(time - this.services.now(), 0));
  }

  startIn(ms: number): void {
    this.cancel();
    this.cancelTimer = this.services.after(ms, this.refresh);
  }

  cancel(): void {
    this.cancelTimer?.();
  }
}
