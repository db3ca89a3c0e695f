/** How good a bet was, whatever its luck. */
export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

export const INACCURACY = 0.1;

export function gradeOf(betsLost: number): Grade {
  if (betsLost === 0) return 'best';
  if (betsLost < INACCURACY) return 'good';
  if (betsLost < 0.25) return 'inaccuracy';
  return betsLost < 0.5 ? 'mistake' : 'blunder';
}
