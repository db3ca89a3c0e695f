/** How good a bet was as a choice. The reply that it happened to get does not count. */
export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** A bet gets one of these grades when it loses at least this many bets on average. */
export const GRADE_THRESHOLDS = { inaccuracy: 0.1, mistake: 0.25, blunder: 0.5 };

export function gradeOf(betsLost: number): Grade {
  if (betsLost === 0) return 'best';
  if (betsLost < GRADE_THRESHOLDS.inaccuracy) return 'good';
  if (betsLost < GRADE_THRESHOLDS.mistake) return 'inaccuracy';
  if (betsLost < GRADE_THRESHOLDS.blunder) return 'mistake';
  return 'blunder';
}
