import { lastChanges, type Change } from '../game/changes.js';
import { explain, type Fault } from '../game/fault.js';
import type { Move } from '../game/move.js';
import type { RuleSet } from '../game/rules.js';
import type { Table } from '../game/table.js';
import { LineSplitter } from './lines.js';
import type { LogError } from './log-error.js';
import { Referee, type LogWarning, type Ruling } from './referee.js';

/** The opening card or one move, with the table after it. */
export interface Step {
  readonly line: number;
  /** Null for the opening card, which is `table.top`. */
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

function stepOf(line: number, ruling: Extract<Ruling, { table: Table }>): Step {
  const { table } = ruling;
  if (ruling.kind === 'move' && ruling.fault) {
    const { move, fault } = ruling;
    return { line, move, table, changes: [], fault: explain(table, move, fault) };
  }
  const move = ruling.kind === 'move' ? ruling.move : null;
  return { line, move, table, changes: lastChanges(table), fault: null };
}

/** Referees a log held in memory and keeps every position. For long logs, use `checkLog`. */
export function replayLog(text: string, rules: RuleSet = []): Replay {
  const referee = new Referee(rules);
  const splitter = new LineSplitter();
  const { warnings } = referee;
  const steps: Step[] = [];
  for (const line of [...splitter.push(text), ...splitter.end()]) {
    const ruling = referee.judge(line);
    if (ruling.kind === 'unreadable') return { steps, warnings, error: ruling.error };
    if ('table' in ruling) steps.push(stepOf(referee.line, ruling));
  }
  return { steps, warnings, error: referee.end() ?? null };
}

/** The table as it stands after a line of the log; undefined before the opening card. */
export const tableAt = (replay: Replay, line: number): Table | undefined =>
  replay.steps.findLast((step) => step.line <= line)?.table;
