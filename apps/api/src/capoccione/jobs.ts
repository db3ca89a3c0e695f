// These jobs would block the event loop, so they run in worker threads.
import type { Board, Clue, Result, Sequence } from '@arbitro/domain-capoccione';
import type { Hint, Review } from '@arbitro/domain-capoccione/coach';
import { CoachCache } from './coach-cache.js';

/** A coach keeps up to about 60 MB. This must be at least 2, so that the kata's two boards stay. */
const COACHES_PER_THREAD = 3;

const coaches = new CoachCache(COACHES_PER_THREAD);

function hintWithSecrets(
  board: Board,
  clues: readonly Clue[],
): Result<Hint & { readonly secrets: readonly Sequence[] }> {
  const coach = coaches.coachOf(board);
  const hint = coach.hint(clues);
  if (!hint.ok) return hint;
  const secrets = coach.possibleSecrets(clues);
  return secrets.ok ? { ok: true, value: { ...hint.value, secrets: secrets.value } } : secrets;
}

export const COACH_JOBS = {
  hint: (board: Board, clues: readonly Clue[]): Result<Hint> => coaches.coachOf(board).hint(clues),
  hintWithSecrets,
  review: (board: Board, secret: string, bets: readonly string[]): Result<Review> =>
    coaches.coachOf(board).review(secret, bets),
};
