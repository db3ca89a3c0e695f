// These jobs would block the event loop, so they run in worker threads.
import type { Clue, Mode, Result } from '@arbitro/domain-capoccione';
import { Coach, type Hint, type Review } from '@arbitro/domain-capoccione/coach';

/** A coach caches what it has worked out, so each thread keeps one for each mode. */
const coaches: Partial<Record<Mode, Coach>> = {};

function coachOf(mode: Mode): Coach {
  coaches[mode] ??= new Coach(mode);
  return coaches[mode];
}

export const COACH_JOBS = {
  hint: (mode: Mode, clues: readonly Clue[]): Result<Hint> => coachOf(mode).hint(clues),
  review: (mode: Mode, secret: string, bets: readonly string[]): Result<Review> =>
    coachOf(mode).review(secret, bets),
};
