// The replay of a log as version 1.0.0 offered it. That version knew only cards and draws.
import type { Move } from '../game/action.js';
import type { Change } from '../game/events.js';
import type { Fault } from '../game/faults/fault.js';
import type { RuleSet } from '../game/rules/rule-set.js';
import type { Table } from '../game/table.js';
import type { LogError } from '../log/log-error.js';
import type { LogWarning } from '../log/log-judge.js';
import { replayMatch } from '../log/replay.js';

/**
 * The opening card or one later line, with the table after it.
 * @deprecated Use `MatchStep`.
 */
export interface Step {
  readonly line: number;
  /**
   * It is null for the opening card (see `table.top`), and for a line that is not a card or a draw.
   */
  readonly move: Move | null;
  readonly table: Table;
  /** The list is empty for an illegal move. */
  readonly changes: readonly Change[];
  readonly fault: Fault | null;
}

/**
 * A whole game as plain data, up to its first unreadable line.
 * @deprecated Use `MatchReplay`, which `replayMatch` returns.
 */
export interface Replay {
  readonly steps: readonly Step[];
  readonly warnings: readonly LogWarning[];
  readonly error: LogError | null;
}

/**
 * Replays a log. Its steps describe only the moves and changes that the kata's game has.
 * @deprecated Use `replayMatch(text, { rules })`, whose steps have every action and event.
 */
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

/**
 * The table after a line of the log. Returns undefined for a line before the opening card.
 * @deprecated Use `replayMatch`, and take the `table` of its last step at or before that line.
 */
export const tableAt = (replay: Replay, line: number): Table | undefined =>
  replay.steps.findLast((step) => step.line <= line)?.table;
