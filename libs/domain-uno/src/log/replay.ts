import { isMove, type Action, type Join, type Move } from '../game/action.js';
import { isChange, type Change, type GameEvent } from '../game/events.js';
import type { Fault } from '../game/faults/fault.js';
import { copyPosition } from '../game/mutable-position.js';
import type { Position } from '../game/position.js';
import { linesOf } from './lines.js';
import type { LogError } from './log-error.js';
import { LogJudge, type LogRules, type LogWarning } from './log-judge.js';
import { explainedFaultOf, type ActionRuling } from './ruling.js';

/** The opening card or one later line, with what it did and the table after it. */
export interface MatchStep {
  readonly line: number;
  /** This is null for the opening card, which you find in `table.top`, and for a `join`. */
  readonly action: Action | null;
  /** Only the step of a `join` line has this, whether or not the line was legal. */
  readonly join?: Join;
  readonly table: Position;
  readonly events: readonly GameEvent[];
  readonly fault: Fault | null;
  /** The action, if it is a card or a draw. */
  readonly move: Move | null;
  /** Only those events that also exist in the kata's game. */
  readonly changes: readonly Change[];
}

/** A whole log as plain data, up to its first unreadable line. */
export interface MatchReplay {
  readonly steps: readonly MatchStep[];
  readonly warnings: readonly LogWarning[];
  readonly error: LogError | null;
}

export function stepOf(ruling: ActionRuling, line: number): MatchStep {
  const { action, isOpening, table, events } = ruling;
  return {
    line,
    move: isMove(action) ? action : null,
    table: copyPosition(table),
    changes: events.filter(isChange),
    fault: explainedFaultOf(ruling) ?? null,
    ...(action.kind === 'join'
      ? { action: null, join: action }
      : { action: isOpening ? null : action }),
    events,
  };
}

/** Referees a log that is in memory, and keeps every position. For long logs, use `checkLog`. */
export function replayMatch(text: string, rules: LogRules = {}): MatchReplay {
  const judge = new LogJudge(rules);
  const { warnings } = judge;
  const steps: MatchStep[] = [];
  for (const line of linesOf(text)) {
    const ruling = judge.read(line);
    if (ruling.kind === 'unreadable') return { steps, warnings, error: judge.errorOf(ruling) };
    if (ruling.kind === 'action') steps.push(stepOf(ruling, judge.line));
  }
  return { steps, warnings, error: judge.end() ?? null };
}
