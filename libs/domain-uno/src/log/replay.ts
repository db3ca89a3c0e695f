import { isMove, type Action } from '../game/action.js';
import { isChange, type Change, type GameEvent } from '../game/events.js';
import { explain, type Fault } from '../game/fault.js';
import type { Move } from '../game/move.js';
import type { RuleSet } from '../game/rule-set.js';
import type { Table } from '../game/table.js';
import { isOpening, type ActionRuling, type LogRules } from './judge.js';
import type { LogError } from './log-error.js';
import { Reading, type LogWarning } from './reading.js';

/** The opening card or one later line, with the table after it. */
export interface Step {
  readonly line: number;
  /** Null for the opening card, which is `table.top`, and for any line that is no card or draw. */
  readonly move: Move | null;
  readonly table: Table;
  /** Empty for an illegal move. */
  readonly changes: readonly Change[];
  readonly fault: Fault | null;
}

/** A whole game as plain data, up to its first unreadable line. */
export interface Replay {
  readonly steps: readonly Step[];
  readonly warnings: readonly LogWarning[];
  readonly error: LogError | null;
}

/** A step with all that happened in it. */
export interface MatchStep extends Step {
  /** Null for the opening card. */
  readonly action: Action | null;
  readonly table: Required<Table>;
  readonly events: readonly GameEvent[];
}

/** A replay whose steps hold every action and event. */
export interface MatchReplay extends Replay {
  readonly steps: readonly MatchStep[];
}

export function stepOf(ruling: ActionRuling, line: number): MatchStep {
  const { action, before, table, events, fault } = ruling;
  return {
    line,
    move: isMove(action) ? action : null,
    table,
    changes: events.filter(isChange),
    fault: fault ? explain(before, action, fault) : null,
    action: isOpening(ruling) ? null : action,
    events,
  };
}

/** Referees a log held in memory and keeps every position. For long logs, use `checkLog`. */
export function replayMatch(text: string, rules: LogRules = {}): MatchReplay {
  const steps: MatchStep[] = [];
  const reading = new Reading(rules, {
    onRuling(ruling, line) {
      if (ruling.kind === 'action') steps.push(stepOf(ruling, line));
    },
  });
  for (const chunk of [text, undefined]) Array.from(reading.read(chunk));
  return { steps, warnings: reading.warnings, error: reading.error ?? null };
}

/** Replays a log as `replayMatch` does, with the moves and changes of the statement's game alone. */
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

/** The table as it stands after a line of the log; undefined before the opening card. */
export const tableAt = (replay: Replay, line: number): Table | undefined =>
  replay.steps.findLast((step) => step.line <= line)?.table;
