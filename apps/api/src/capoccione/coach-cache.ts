import type { Board } from '@arbitro/domain-capoccione';
import { Coach } from '@arbitro/domain-capoccione/coach';

/**
 * Keeps the coaches of the boards that were asked for most recently. A coach caches its work, which
 * makes it worth keeping, and also makes it large.
 */
export class CoachCache {
  /** A Map keeps its keys in the order of insertion, so the least recently used one is first. */
  private readonly coaches = new Map<string, Coach>();

  constructor(private readonly capacity: number) {}

  coachOf(board: Board): Coach {
    const key = JSON.stringify(board);
    const coach = this.coaches.get(key) ?? new Coach(board);
    this.coaches.delete(key);
    this.coaches.set(key, coach);
    const [oldestKey] = this.coaches.keys();
    if (this.coaches.size > this.capacity) this.coaches.delete(oldestKey!);
    return coach;
  }
}
