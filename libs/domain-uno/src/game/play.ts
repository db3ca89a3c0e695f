import { lastChanges, type Change } from './changes.js';
import { afterMove } from './effects.js';
import { explain, type Fault } from './fault.js';
import { faultCodeOf } from './legality.js';
import type { Move } from './move.js';
import { seatOf } from './names.js';
import type { Table } from './table.js';

/** What came of a move. After an illegal one, `table` is the table that was passed in. */
export type MoveOutcome =
  | { readonly legal: true; readonly table: Table; readonly changes: readonly Change[] }
  | { readonly legal: false; readonly table: Table; readonly fault: Fault };

/** Says why a move would be illegal, without playing it. Undefined means that it is legal. */
export function checkMove(table: Table, move: Move): Fault | undefined {
  const code = faultCodeOf(table, seatOf(table.players, move.player), move);
  return code && explain(table, move, code);
}

/** Plays a move if it is legal. The table passed in never changes. */
export function playMove(table: Table, move: Move): MoveOutcome {
  const fault = checkMove(table, move);
  if (fault) return { legal: false, table, fault };
  const after = afterMove(table, seatOf(table.players, move.player), move);
  return { legal: true, table: after, changes: lastChanges(after) };
}
