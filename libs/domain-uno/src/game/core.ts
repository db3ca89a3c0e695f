import type { Action } from './action.js';
import { call, punish, settleChallenge } from './effects/calls.js';
import { draw, lay, openRound, pass } from './effects/cards.js';
import type { InPlay } from './effects/in-play.js';
import { show, swap } from './effects/whole-hands.js';
import type { GameEvent } from './events.js';
import type { FaultCode } from './faults/fault-kinds.js';
import { faultOf } from './legality/legality.js';
import { copyOf, type LiveTable } from './live-table.js';
import { seatOf } from './names.js';
import type { Rulebook } from './rules/rules.js';
import type { Position } from './table.js';

/** An illegal action changes nothing. But an early round starts, so that later ones are judged. */
export const takesEffect = (fault: FaultCode | undefined): boolean =>
  fault === undefined || fault === 'round-not-over';

/** The one core. Everything that plays Uno does it here, in place, on a copy of a position. */
export class Core implements InPlay {
  readonly table: LiveTable;
  /** Give it a list, and it adds what happens. Without one, it makes no events. */
  events: GameEvent[] | undefined;

  constructor(
    position: Position,
    readonly rules: Rulebook,
  ) {
    this.table = copyOf(position);
  }

  /** Undefined means legal. `seat` is that of the action's player, or -1 for a stranger. */
  faultOf(seat: number, action: Action): FaultCode | undefined {
    return faultOf(this.table, seat, action, this.rules);
  }

  /** Carries out an action that has been judged. */
  apply(seat: number, action: Action): void {
    switch (action.kind) {
      case 'play':
        return lay(this, seat, action);
      case 'draw':
        return draw(this, seat);
      case 'pass':
        return pass(this, seat);
      case 'hand':
        return show(this, seat, action.cards);
      case 'uno':
        return call(this, seat);
      case 'caught':
        return punish(this, seat);
      case 'challenge':
        return settleChallenge(this, seat, action.outcome);
      case 'swap':
        return swap(this, seat, seatOf(this.table.players, action.other));
      case 'round':
        return openRound(this, seat, action);
    }
  }

  /** The table as it stands, which later play leaves alone. */
  snapshot(): Position {
    return copyOf(this.table);
  }
}
