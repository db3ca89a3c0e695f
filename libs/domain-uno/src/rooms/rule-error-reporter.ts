import type { RuleError } from '../game/rules/rule-error.js';
import type { RoomServices } from '../ports.js';
import type { Room } from './room-state.js';

/** When this many failures are remembered, they are all forgotten, and may be reported again. */
const MAX_REMEMBERED = 10_000;

/** Tells the operator of a rule that fails while a room builds a view or plays by itself. */
export class RuleErrorReporter {
  private readonly reported = new Set<string>();

  constructor(private readonly services: RoomServices) {}

  /**
   * Every view of a room meets the same failure, so it is reported only once until play goes on.
   * A dead end is not reported, because players are told all that there is to know about it.
   */
  report({ id, lines }: Room, error: RuleError): void {
    const key = `${id} ${lines} ${error.publicMessage}`;
    if (error.code !== 'rule-failed' || this.reported.has(key)) return;
    if (this.reported.size === MAX_REMEMBERED) this.reported.clear();
    this.reported.add(key);
    this.services.onError?.(error);
  }
}
