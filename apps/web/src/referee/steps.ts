// A step is a line of the log that the referee has judged: the opening card, or an action.
import type { MatchStep } from '@arbitro/domain-uno';

/** The props of a component that lets the user choose which step is shown. */
export interface StepSelection {
  steps: readonly MatchStep[];
  selectedIndex: number;
  onSelect(index: number): void;
}

/** Counts played cards and draws, as `uno check` does. A `hand` line or a call is not a move. */
export const countMoves = (steps: readonly MatchStep[]): number =>
  steps.filter(({ move }) => move).length;

export const countFaults = (steps: readonly MatchStep[]): number =>
  steps.filter(({ fault }) => fault).length;

/** A player who has joined sits after the others, and gets no cards until the next round. */
export const countPlayersDealtIn = ({ players, match }: MatchStep['table']): number =>
  players.length - (match.newcomerCount ?? 0);

/** Finds the last step at or before a line. For a line above every step, it is the first step. */
export function stepIndexAt(steps: readonly MatchStep[], line: number): number {
  const index = steps.findLastIndex((step) => step.line <= line);
  return Math.max(index, 0);
}
