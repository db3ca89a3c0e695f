import type { LogAction } from '../action.js';
import type { Position } from '../position.js';

/** What the transcript says about an illegal line. */
export type Verdict = 'wrong player' | 'wrong card' | 'wrong hand' | 'wrong call';

/** An action that was found to be illegal, with what is needed to explain why. */
export interface IllegalAction {
  readonly table: Position;
  /** The seat of the action's player, or -1 if that name is not at the table. */
  readonly seat: number;
  readonly action: LogAction;
  /** Whether a rule is on that can give a card another effect than its own. */
  readonly canEffectsChange: boolean;
}

/** One way in which an action can be illegal. */
export interface FaultKind {
  readonly verdict: Verdict;
  /** Explains the fault to the players, in one sentence. */
  describe(illegal: IllegalAction): string;
}
