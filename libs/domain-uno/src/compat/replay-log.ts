// The replay of release 1.0.0. Each export names its successor.
import type { Move } from '../game/action.js';
import type { Change } from '../game/events.js';
import type { Fault } from '../game/faults/fault.js';
import type { RuleSet } from '../game/rules/rule-set.js';
import type { Table } from '../game/table.js';
import type { LogError } from '../log/log-error.js';
import type { LogWarning } from '../log/log-judge.js';
import { replayMatch } from '../log/replay.js';

/** The opening card or one later line, with the table after it. Successor: `MatchStep`. */
export interface Step {
  readonly line: number;
  /** Null for the opening card, which is `table.top`, and for any line that is no card or draw. */
  readonly move: Move | null;
  readonly table: Table;
  /** Empty for an illegal move. */
  readonly changes: readonly Change[];
  readonly fault: Fault | null;
}

/** A whole game as plain data, up to its first unreadable line. Successor: `MatchReplay`. */
export interface Replay {
  readonly steps: readonly Step[];
  readonly warnings: readonly LogWarning[];
  readonly error: LogError | null;
}

/** Replays a log with the moves and changes of the kata's game alone. Successor: `replayMatch`. */
export function replayLog(text: string, rules: RuleSet = []): Replay {
  const replay = replayMatch(text, { rules });
  const steps = replay.steps.map(({ line, move, table, changes, fault }) => ({
    line,
    move,
    table,
    changes,
    fault,
  }));
  return { ...replay, steps };
}

/** The table after a line of the log, if it has opened. Successor: the `steps` of `replayMatch`. */
export const tableAt = (replay: Replay, line: number): Table | undefined =>
  replay.steps.findLast((step) => step.line <= line)?.table;
