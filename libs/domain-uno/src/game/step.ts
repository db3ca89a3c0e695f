// The one core. Everything that plays or judges Uno goes through `step`.
import type { Action } from './action.js';
import { call, punish, settleChallenge } from './effects/calls.js';
import { draw, lay, openRound, pass } from './effects/cards.js';
import { show, swap } from './effects/hands.js';
import { draftOf, type Turn } from './effects/turn.js';
import type { GameEvent } from './events.js';
import type { FaultCode } from './fault-kinds.js';
import { judge } from './legality.js';
import { seatOf } from './names.js';
import { rulebookOf, type Rulebook } from './rulebook.js';
import type { Position } from './table.js';

/** After a fault the table is the one passed in, unless the fault is a round that came too early. */
export interface Stepped {
  readonly table: Position;
  readonly events: readonly GameEvent[];
  readonly fault: FaultCode | undefined;
}

const NOTHING: readonly GameEvent[] = Object.freeze([]);

function apply(turn: Turn, seat: number, action: Action): void {
  switch (action.kind) {
    case 'play':
      return lay(turn, seat, action.card);
    case 'draw':
      return draw(turn, seat);
    case 'hand':
      return show(turn, seat, action.cards);
    case 'uno':
      return call(turn, seat);
    case 'caught':
      return punish(turn, seat);
    case 'challenge':
      return settleChallenge(turn, seat, action.outcome);
    case 'pass':
      return pass(turn, seat);
    case 'swap':
      return swap(turn, seat, seatOf(turn.table.players, action.other));
    case 'round':
      return openRound(turn, seat, action.card);
  }
}

/** A caller that knows the player's seat, or the table's rulebook, can save looking them up. */
export function step(
  table: Position,
  action: Action,
  seat: number = seatOf(table.players, action.player),
  rules: Rulebook = rulebookOf(table.rules),
): Stepped {
  const fault = judge(table, seat, action, rules);
  // An early round starts all the same, so that later rounds are judged.
  if (fault && fault !== 'round-not-over') return { table, events: NOTHING, fault };
  const turn: Turn = { table: draftOf(table), events: [], rules };
  apply(turn, seat, action);
  return { table: turn.table, events: turn.events, fault };
}
