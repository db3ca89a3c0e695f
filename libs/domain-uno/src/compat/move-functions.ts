// Release 1.0.0 knew only cards and draws. Each export names its successor.
import { formatAction, isMove, type Move } from '../game/action.js';
import { isChange, type Change } from '../game/events.js';
import type { Fault } from '../game/faults/fault.js';
import type { Table } from '../game/table.js';
import { checkAction, playAction } from '../library.js';
import { parseAction } from '../log/grammar.js';

/** What came of a move. After an illegal one, `table` is the one passed in. Successor: `ActionOutcome`. */
export type MoveOutcome =
  | { readonly legal: true; readonly table: Table; readonly changes: readonly Change[] }
  | { readonly legal: false; readonly table: Table; readonly fault: Fault };

/** Writes a move as a log does: `5 red Alice` or `draw Bob`. Successor: `formatAction`. */
export const formatMove = (move: Move): string => formatAction(move);

/** Reads one move as a log writes it. Undefined if it is not a move. Successor: `parseAction`. */
export function parseMove(text: string): Move | undefined {
  const action = parseAction(text);
  return action.ok && isMove(action.value) ? action.value : undefined;
}

/** Says why a move would be illegal. Undefined means that it is legal. Successor: `checkAction`. */
export function checkMove(table: Table, move: Move): Fault | undefined {
  return checkAction(table, move);
}

/** Plays a move, and gives only the events that are a `Change`. Successor: `playAction`. */
export function playMove(table: Table, move: Move): MoveOutcome {
  const { table: after, events, fault } = playAction(table, move);
  return fault
    ? { legal: false, table, fault }
    : { legal: true, table: after, changes: events.filter(isChange) };
}
