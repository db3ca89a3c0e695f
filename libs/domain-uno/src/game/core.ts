import type { LogAction } from './action.js';
import { callUno, penaliseCaughtPlayer, settleChallenge } from './effects/calls.js';
import { drawCards, openRound, passTurn, playCard } from './effects/cards.js';
import type { EffectContext } from './effects/effect-context.js';
import { seatNewcomer } from './effects/join.js';
import { showHand, swapHands } from './effects/whole-hands.js';
import type { GameEvent } from './events.js';
import type { FaultCode } from './faults/fault-codes.js';
import { faultOf } from './legality/legality.js';
import { copyPosition, type MutablePosition } from './mutable-position.js';
import { seatOf } from './names.js';
import type { Position } from './position.js';
import type { Rulebook } from './rules/rulebook.js';

/**
 * An illegal action changes nothing, with one exception: a `round` that comes too early still
 * starts, so that the later rounds of the log can be judged.
 */
export const takesEffect = (fault: FaultCode | undefined): boolean =>
  fault === undefined || fault === 'round-not-over';

/**
 * Judges actions and applies them, in place, to a copy of a position. All play goes through here.
 */
export class Core implements EffectContext {
  readonly table: MutablePosition;
  /** If this is set to a list, the core adds what happens to it. Otherwise it makes no events. */
  events: GameEvent[] | undefined;

  constructor(
    position: Position,
    readonly rules: Rulebook,
  ) {
    this.table = copyPosition(position);
  }

  /**
   * Returns undefined for a legal action. `seat` is -1 if the action's player is not at the table.
   */
  faultOf(seat: number, action: LogAction): FaultCode | undefined {
    return faultOf(this.table, seat, action, this.rules);
  }

  /** Carries out an action that has been judged. */
  apply(seat: number, action: LogAction): void {
    switch (action.kind) {
      case 'play':
        return playCard(this, seat, action);
      case 'draw':
        return drawCards(this, seat);
      case 'pass':
        return passTurn(this, seat);
      case 'hand':
        return showHand(this, seat, action.cards);
      case 'uno':
        return callUno(this, seat);
      case 'caught':
        return penaliseCaughtPlayer(this, seat);
      case 'challenge':
        return settleChallenge(this, seat, action.outcome);
      case 'swap':
        return swapHands(this, seat, seatOf(this.table.players, action.other));
      case 'round':
        return openRound(this, seat, action);
      case 'join':
        return seatNewcomer(this, action.player);
    }
  }

  /** A copy of the table, which later actions do not change. */
  snapshot(): Position {
    return copyPosition(this.table);
  }
}
