import { boardOf, type Board, type GameView } from '@arbitro/domain-capoccione';
import type { Coach, Guesser, Review } from '@arbitro/domain-capoccione/coach';
import { injectable } from 'inversify';
import type { TextStyle } from '../host/terminal.js';
import { drawHint } from './views/hint.js';
import type { Variant } from './views/review.js';

/**
 * Imports the coach on first use, because most runs do not need it. It keeps one coach for each
 * board, so that the coach's cache is reused.
 */
@injectable()
export class CoachLoader {
  private readonly coaches = new Map<string, Coach>();

  async coachFor(board: Board): Promise<Coach> {
    const { Coach } = await import('@arbitro/domain-capoccione/coach');
    const key = JSON.stringify(board);
    const coach = this.coaches.get(key) ?? new Coach(board);
    this.coaches.set(key, coach);
    return coach;
  }

  async newGuesser(board: Board): Promise<Guesser> {
    const { Guesser } = await import('@arbitro/domain-capoccione/coach');
    return new Guesser(await this.coachFor(board));
  }

  /** A review as a table, with a summary under it. */
  async reviewText(
    review: Review,
    board: Board,
    style: TextStyle,
    variant?: Variant,
  ): Promise<string> {
    const { drawReview } = await import('./views/review.js');
    const { averageBets } = await import('@arbitro/domain-capoccione/coach');
    const { mode } = await this.coachFor(board);
    // Only a review of another board includes the average. For the kata's boards, it is looked up.
    const average = review.averageBets ?? averageBets(mode);
    return drawReview({ ...review, board, averageBets: average }, style, variant);
  }

  /** The text that answers the move `aiuto`. */
  async hintText(game: GameView, style: TextStyle): Promise<string> {
    const board = boardOf(game);
    const hint = (await this.coachFor(board)).hint(game.bets);
    return hint.ok ? drawHint(hint.value, board, style) : hint.refusal.message;
  }
}
