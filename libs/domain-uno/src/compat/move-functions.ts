// The functions of version 1.0.0 for a single move. That version knew only cards and draws.
import { formatAction, isMove, type Move } from '../game/action.js';
import { isChange, type Change } from '../game/events.js';
import type { Fault } from '../game/faults/fault.js';
import type { Table } from '../game/table.js';
import { checkAction, playAction } from '../library.js';
import { parseAction } from '../log/grammar.js';

/**
 * The result of a move. After an illegal move, `table` is the table that was passed in.
 * @deprecated Use `ActionOutcome`, which `playAction` returns.
 */
export type MoveOutcome =
  | { readonly legal: true; readonly table: Table; readonly changes: readonly Change[] }
  | { readonly legal: false; readonly table: Table; readonly fault: Fault };

/**
 * Writes a move as a log does: `5 red Alice` or `draw Bob`.
 * @deprecated Use `formatAction`.
 */
export const formatMove = (move: Move): string => formatAction(move);

/**
 * Reads one move as a log writes it. Returns undefined if the text is not a card or a draw.
 * @deprecated Use `parseAction`, which also says why a text cannot be read.
 */
export function parseMove(text: string): Move | undefined {
  const action = parseAction(text);
  return action.ok && isMove(action.value) ? action.value : undefined;
}

/**
 * Says why a move would be illegal. Returns undefined if it is legal.
 * @deprecated Use `checkAction`.
 */
export function checkMove(table: Table, move: Move): Fault | undefined {
  return checkAction(table, move);
}

/**
 * Plays a move if it is legal. Of the events, it returns only those that are a `Change`.
 * @deprecated Use `playAction`, which returns every event.
 */
export function playMove(table: Table, move: Move): MoveOutcome {
  const { table: after, events, fault } = playAction(table, move);
  return fault
    ? { legal: false, table, fault }
    : { legal: true, table: after, changes: events.filter(isChange) };
}
