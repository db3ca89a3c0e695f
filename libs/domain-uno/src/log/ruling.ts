import type { LogAction } from '../game/action.js';
import type { GameEvent } from '../game/events.js';
import type { FaultCode } from '../game/faults/fault-codes.js';
import { explainFault, type Fault } from '../game/faults/fault.js';
import type { Position } from '../game/position.js';
import type { Ban } from '../game/rules/house-rule-runner.js';
import type { Rulebook } from '../game/rules/rulebook.js';
import type { Unreadable } from './log-error.js';
import type { IgnoredLine } from './parser.js';
import type { PreambleLine } from './preamble.js';

/** What the referee has decided about one line of a log. */
export type Ruling = IgnoredLine | PreambleLine | ActionRuling | Unreadable;

/**
 * The ruling on an action. The opening card counts as the action that starts round 1.
 * Use a ruling before the next line is read, because its tables change as play goes on.
 */
export interface ActionRuling {
  readonly kind: 'action';
  /** The line in its plain form. */
  readonly text: string;
  readonly action: LogAction;
  readonly seat: number;
  readonly isOpening: boolean;
  readonly fault: UnexplainedFault | undefined;
  readonly events: readonly GameEvent[];
  /** The table after the action. */
  readonly table: Position;
}

/** A fault's code, with what is needed to explain it later if someone asks. */
interface UnexplainedFault {
  readonly code: FaultCode;
  /** For the code `house-rule`: the rule's name and its reason. */
  readonly ban: Ban | undefined;
  /** The table before the action. */
  readonly table: Position;
  readonly rules: Rulebook;
}

export const explainedFaultOf = ({ fault, action }: ActionRuling): Fault | undefined =>
  fault && explainFault(fault.table, action, fault.code, fault.rules, fault.ban);

/**
 * The plain form of a line is its standard spelling: `R5 ada` becomes `5 red Ada`. This returns
 * undefined for a line that a transcript does not repeat.
 */
export const plainTextOf = (ruling: Ruling): string | undefined =>
  ruling.kind !== 'comment' && 'text' in ruling ? ruling.text : undefined;
