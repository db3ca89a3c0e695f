// The work that would stall the event loop. It runs in worker threads.
import type { Clue, Mode, Result } from '@arbitro/domain-capoccione';
import { Coach, type Hint, type Review } from '@arbitro/domain-capoccione/coach';

const coaches: Partial<Record<Mode, Coach>> = {};
const coachOf = (mode: Mode): Coach => (coaches[mode] ??= new Coach(mode));

export const COACH_JOBS = {
  hint: (mode: Mode, clues: readonly Clue[]): Result<Hint> => coachOf(mode).hint(clues),
  review: (mode: Mode, secret: string, bets: readonly string[]): Result<Review> =>
    coachOf(mode).review(secret, bets),
};
